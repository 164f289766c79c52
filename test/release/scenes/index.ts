import { exportBoard, leaveDrafts, leaveSheets, saveBoards } from './boards.js';
import { leaveDaily } from './daily.js';
import {
  finishCountedRace,
  finishEvents,
  leaveCountedRace,
  leaveMarathon,
  leavePlans,
  leaveRace,
  leaveSoloRace,
} from './events.js';
import { leaveClanRace, leaveForksAndItems, leaveReadingChallenge } from './kinds.js';
import { leaveOwed } from './owed.js';
import { leavePanels } from './panels.js';
import { finishGames, finishTactics, leaveAbsences, leaveGames, leaveTactics } from './turns.js';

/** Each with the first release that can play it. Time passes for all games at once, so those that take long come first. */
const SCENES = [
  [saveBoards, 1],
  [finishGames, 1],
  [finishTactics, 2],
  [finishEvents, 1],
  [finishCountedRace, 2],
  [leaveMarathon, 1],
  [leaveAbsences, 2],
  [leaveRace, 1],
  [leaveCountedRace, 2],
  [leaveSoloRace, 2],
  [leaveClanRace, 3],
  [leaveReadingChallenge, 3],
  [leavePanels, 2],
  [leavePlans, 1],
  [leaveDrafts, 1],
  [leaveSheets, 2],
  [leaveGames, 1],
  [leaveTactics, 2],
  [leaveForksAndItems, 3],
  [leaveDaily, 2],
  [leaveOwed, 1],
];

export async function playScenes(stage) {
  for (const [scene, since] of SCENES) if (stage.release >= since) await scene(stage);
  return { ...(await exportBoard(stage)), chat: stage.chat() };
}
