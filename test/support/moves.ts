import { computeTurnsAfter, pickBest } from '../../src/analysis/best-play.js';
import { listChoices } from '../../src/engine/choice.js';
import { listWays } from '../../src/engine/move.js';

// Shorthand for boards without forks, on which a face has one move.

export const move = (course, from, face) => listWays(course, from, face)[0];

export const turnsAfterFace = (course, turnsLeft, from, face) => computeTurnsAfter(turnsLeft, move(course, from, face));

export const bestFace = (course, turnsLeft, from, dice) => pickBest(turnsLeft, listChoices(course, from, dice)).roll;
