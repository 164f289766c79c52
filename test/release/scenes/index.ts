import { exportedBoard, leaveDrafts, leaveSheets, saveBoards } from './boards.js';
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
import { leaveOwed } from './owed.js';
import { leavePanels } from './panels.js';
import { finishGames, finishTactics, leaveAbsences, leaveGames, leaveTactics } from './turns.js';

/** Time passes for all games at once, so the scenes that take long come first. The first release knows only some. */
const SCENES = [
  [saveBoards],
  [finishGames],
  [finishTactics, 'later'],
  [finishEvents],
  [finishCountedRace, 'later'],
  [leaveMarathon],
  [leaveAbsences, 'later'],
  [leaveRace],
  [leaveCountedRace, 'later'],
  [leaveSoloRace, 'later'],
  [leavePanels, 'later'],
  [leavePlans],
  [leaveDrafts],
  [leaveSheets, 'later'],
  [leaveGames],
  [leaveTactics, 'later'],
  [leaveDaily, 'later'],
  [leaveOwed],
];

export async function playScenes(stage) {
  for (const [scene, later] of SCENES) if (!later || !stage.isFirstRelease) await scene(stage);
  return { board: await exportedBoard(stage), chat: stage.chat() };
}
