import * as sqlite from '../sqlite/schema.js';
import { mirror } from './mirror.js';

// drizzle-kit finds tables by their exports, so each is named here.
export const setups = mirror(sqlite.setups);
export const games = mirror(sqlite.games);
export const channels = mirror(sqlite.channels);
export const seats = mirror(sqlite.seats);
export const events = mirror(sqlite.events);
export const announcements = mirror(sqlite.announcements);
export const servers = mirror(sqlite.servers);
export const quiet = mirror(sqlite.quiet);
export const favourites = mirror(sqlite.favourites);
export const pulse = mirror(sqlite.pulse);
export const shards = mirror(sqlite.shards);
export const boards = mirror(sqlite.boards);
export const boardPictures = mirror(sqlite.boardPictures);
export const drafts = mirror(sqlite.drafts);
export const tallies = mirror(sqlite.tallies);
export const rivals = mirror(sqlite.rivals);
export const teams = mirror(sqlite.teams);
export const members = mirror(sqlite.members);
export const tasks = mirror(sqlite.tasks);
export const proofs = mirror(sqlite.proofs);
export const proofFiles = mirror(sqlite.proofFiles);
export const reminders = mirror(sqlite.reminders);
export const presses = mirror(sqlite.presses);
