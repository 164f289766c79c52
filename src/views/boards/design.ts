import type { BoardAnalysis, Editing, Preview, Rejection } from '../../app/model.js';
import { isShown, toggleLayer } from '../../engine/art.js';
import { makeControlId } from '../controls.js';
import { joinWords, say } from '../language.js';
import { limitEmoji } from '../layout.js';
import type { Button, Field, Form, Message } from '../message.js';
import type { Picture } from '../picture.js';
import { makeHeatLabels, makeLengthsLabels } from '../picture-labels.js';
import { drawEmojiGrid } from '../play/grid.js';
import { makePreviewPicture } from '../play/pictures.js';
import { getRulesName } from '../play/rules.js';
import { escapeText, fitLines, joinLines } from '../text.js';
import { formatBoardTitle, formatBoardTitles } from '../titles.js';
import { describeAnalysis, describeTasks, describeTurns } from './analysis.js';
import { describeArt, makeArtMenu, makeGridButton } from './art.js';
import { describeReading, makeTableRows } from './columns.js';
import { makeEditorButton } from './editor.js';
import { describeProblem } from './findings.js';

// The previews and forms that a moderator sees while designing a board.

const MIN_SIZE_FOR_JUMPS = 15;
/** The rest of a message's emoji allowance is kept for the grid that replaces a missing picture. */
const EMOJI_IN_CLOSING = 60;

/** A saved board, as `/snl-mod board show` shows it. */
export const renderSavedAnalysis = (analysed: BoardAnalysis): Message => ({
  ...renderAnalysis(analysed),
  rows: analysed.hasEditor ? [[makeEditorButton({ board: analysed.course.board.name })]] : [],
});

export function renderAnalysis(analysed: BoardAnalysis): Message {
  const { course, analysis, theme } = analysed;
  const { board } = course;
  const tasks = Object.keys(analysed.tasks).length;
  const heading = { size: board.size, rules: getRulesName(course.rules) };
  const text = (drawn?: string) =>
    joinLines(
      `### ${formatBoardTitle(board.name)}`,
      tasks > 0 ? say('analysis-heading-with-tasks', { ...heading, tasks }) : say('analysis-heading', heading),
      ...(tasks > 0 ? describeTasks(analysed) : describeAnalysis(analysis)).map((line) => `- ${line}`),
      drawn,
    );
  const picture = makePreviewPicture(board, theme, analysed.tasks);
  if (tasks > 0) return { text: text(), pictures: [picture], private: true };
  const busiest = analysis.landings.indexOf(Math.max(...analysis.landings.slice(1, -1)), 1);
  return {
    text: text(),
    textAlone: () => text(drawEmojiGrid(board)),
    pictures: [
      picture,
      {
        kind: 'lengths',
        theme,
        analysis,
        labels: makeLengthsLabels(analysis),
        alt: `${say('picture-lengths-alt')} ${describeTurns(analysis)}`,
      },
      {
        kind: 'heat',
        theme,
        board,
        landings: analysis.landings,
        labels: makeHeatLabels(analysis.landings),
        alt: say('picture-heat-alt', { square: String(busiest) }),
      },
    ],
    private: true,
  };
}

const makeEditButtons = ({ draftId, editable, hasEditor }: Preview | Rejection): Button[] => [
  ...(editable ? [{ id: makeControlId('draft-edit', draftId), label: say('button-board-edit') }] : []),
  ...(hasEditor ? [makeEditorButton({ draftId })] : []),
];

/** Art that goes without our numbers gets a second picture with them, to check the fit by. */
function withNumberedArt(pictures: readonly Picture[] = [], { course: { board }, theme }: Preview): readonly Picture[] {
  const { art } = board;
  if (!art?.file || isShown(art, 'numbers')) return pictures;
  return pictures.toSpliced(1, 0, makePreviewPicture({ ...board, art: toggleLayer(art, 'numbers') }, theme));
}

export function renderDraft(draft: Preview | Rejection): Message {
  if ('problems' in draft) return renderRejection(draft);
  const { draftId, replaces, newer, loses = [], full, course, tasks, laidOver, addedSquares = 0 } = draft;
  const { art } = course.board;
  const reading = describeReading(draft, 1500);
  const closing = joinLines(
    reading.text,
    art?.file && describeArt(art),
    addedSquares > 0 && say('board-squares-added', { added: addedSquares }),
    joinWords(
      `**${say('board-not-saved')}**`,
      replaces.length > 0 &&
        say('board-would-replace', { boards: formatBoardTitles(replaces), amount: replaces.length }),
    ),
    ...loses.map((part) => `⚠️ ${say(`board-loses-${part}`)}`),
    newer.length > 0 && `⚠️ ${say('board-newer-saved', { boards: formatBoardTitles(newer) })}`,
    full && `⚠️ ${say('board-no-room')}`,
  );
  const buttons = [makeSaveButton(draft), ...makeEditButtons(draft), ...(art?.file ? [makeGridButton(draftId)] : [])];
  const hasJumps = course.board.squares.some(({ kind }) => kind === 'ladder' || kind === 'snake');
  if (Object.keys(tasks).length > 0 && course.board.size >= MIN_SIZE_FOR_JUMPS && (laidOver || !hasJumps))
    buttons.push({
      id: makeControlId('draft-jumps', draftId),
      label: say(laidOver ? 'button-board-lay-anew' : 'button-board-add-jumps'),
    });
  const analysis = renderAnalysis(draft);
  return {
    ...analysis,
    pictures: withNumberedArt(analysis.pictures, draft),
    closing: limitEmoji(closing, EMOJI_IN_CLOSING),
    files: reading.files,
    rows: [...makeTableRows(draftId, draft), ...(art ? [makeArtMenu(draftId, art)] : []), buttons],
  };
}

function makeSaveButton({ draftId, replaces, newer }: Preview): Button {
  const id = makeControlId('draft-save', draftId);
  if (newer.length > 0) return { id, label: say('button-board-replace-newer'), tone: 'danger' };
  return replaces.length > 0
    ? { id, label: say('button-board-replace'), tone: 'danger' }
    : { id, label: say('button-board-save'), tone: 'success' };
}

/**
 * Lists as many faults as fit, then how the file was read. If some do not fit, all of them go into an attached file.
 */
export function describeProblems(rejection: Pick<Rejection, 'problems' | 'columns' | 'remarks'>) {
  const { problems, columns } = rejection;
  const listed = problems.slice(0, 100).map((problem) => `- ${escapeText(describeProblem(problem), 400)}`);
  const faults = fitLines(listed, 1500, () => say('board-faults-in-file'));
  const reading = describeReading(rejection, 1500);
  const file = { name: 'faults.txt', data: problems.map(describeProblem).join('\n') };
  return {
    text: joinLines(faults, reading.text, columns && say('board-change-columns')),
    files: [...(faults === listed.join('\n') ? [] : [file]), ...reading.files],
  };
}

function renderRejection(rejection: Rejection): Message {
  const { draftId, problems, playableUnder, editable } = rejection;
  const { text, files } = describeProblems(rejection);
  const buttons = makeEditButtons(rejection);
  const rules = playableUnder && say(`choice-${playableUnder}`);
  if (rules)
    buttons.push({ id: makeControlId('draft-rules', draftId), label: say('button-board-preview-under', { rules }) });
  return {
    text: joinLines(
      `**${say('board-faults', { faults: problems.length })}**`,
      text,
      say(editable ? 'board-edit-again' : 'board-import-again'),
      rules && say('board-playable-under', { rules }),
    ),
    rows: [...makeTableRows(draftId, rejection), ...(buttons.length > 0 ? [buttons] : [])],
    files,
    private: true,
  };
}

export function renderBoardForm({ draftId, text, name }: Editing): Form {
  const fields: Field[] = [
    {
      id: 'board',
      label: say('board-form-text'),
      hint: say('board-form-text-hint'),
      value: text || `name: ${say('board-form-example-name')}\n`,
      long: true,
      max: 4000,
    },
  ];
  if (name !== undefined)
    fields.push({
      id: 'name',
      label: say('board-form-name'),
      hint: say('board-form-name-hint'),
      value: name,
      optional: true,
      max: 40,
    });
  return { id: makeControlId('draft-text', draftId), title: say('board-form-title'), fields };
}

/** A restart would leave it standing, so it says what to do then. */
export const renderImportProgress = (done: number, total: number): Message => ({
  text: `${say('import-progress', { done, total })}\n-# ${say('import-progress-stuck')}`,
});
