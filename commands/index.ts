import type { Command } from '../src/discord/command.js';
import board from './snl/board.js';
import help from './snl/help.js';
import join from './snl/join.js';
import kick from './snl/kick.js';
import leave from './snl/leave.js';
import log from './snl/log.js';
import newGame from './snl/new.js';
import pause from './snl/pause.js';
import pings from './snl/pings.js';
import resume from './snl/resume.js';
import roll from './snl/roll.js';
import start from './snl/start.js';
import stop from './snl/stop.js';
import verify from './snl/verify.js';

/** In the order in which the manual lists them. */
export const COMMANDS: readonly Command[] = [
  newGame,
  join,
  roll,
  board,
  start,
  log,
  leave,
  stop,
  kick,
  pause,
  resume,
  pings,
  verify,
  help,
];
