import { useState } from 'preact/hooks';
import type { BoardFile, SaveQuestion, SaveResult } from '../../app/model.js';
import { writeDesign } from '../../boards/write.js';
import { isRefusal } from '../../engine/refusal.js';
import { say } from '../../views/language.js';
import { formatList } from '../../views/text.js';
import { Dialog } from './fields.js';
import { listReadingFindings } from './findings.js';
import { runJob } from './jobs.js';
import type { Notice } from './notice.js';
import { describeFailure, save } from './server.js';
import type { Work } from './work.js';

// Saving, with a question first where something would be lost.

export function useSaving(
  work: Work,
  notify: (notice: Notice) => void,
  onSaved: (saved: Work, result: SaveResult) => void,
) {
  const [question, setQuestion] = useState<SaveQuestion>();
  const [isSaving, setSaving] = useState(false);
  /** Saving again over one's own last version needs no question. */
  const [ownStakes, setOwnStakes] = useState<string>();

  async function send(agreed = ownStakes): Promise<void> {
    if (isSaving) return;
    setQuestion(undefined);
    setSaving(true);
    const reading = await runJob('readWork', work);
    const isSound = 'design' in reading && listReadingFindings(reading).every(({ isHarmless }) => isHarmless);
    const result = isSound && (await save({ text: writeDesign(reading.design), rules: work.rules, agreed }));
    setSaving(false);
    if (!result || isRefusal(result))
      notify({ text: result ? describeFailure(result) : say('editor-mend-first'), isBad: true });
    else if ('lostPictures' in result) setQuestion(result);
    else {
      setOwnStakes(result.stakes);
      onSaved(work, result);
      const text = result.path
        ? say('editor-saved-file', { path: result.path })
        : say('editor-saved-board', { board: result.name });
      const actions =
        agreed === ownStakes
          ? []
          : result.replaced.map((file) => ({
              label: say('editor-download-replaced', { board: file.name }),
              act: () => download(file),
            }));
      notify({
        text: result.backup ? `${text} ${say('editor-saved-backup', { path: result.backup })}` : text,
        actions,
      });
    }
  }

  const close = () => setQuestion(undefined);
  const dialog = question && (
    <Dialog title={say('button-board-save')} onClose={close}>
      {question.replaces.map((board) => (
        <p key={board}>{say('editor-would-replace', { boards: board })}</p>
      ))}
      {question.newer.length > 0 && (
        <p class="fault">{say('editor-newer-saved', { boards: formatList(question.newer) })}</p>
      )}
      {question.lostPictures > 0 && (
        <p class="fault">{say('editor-pictures-lost', { pictures: question.lostPictures })}</p>
      )}
      <div class="fields last">
        <button type="button" onClick={close}>
          {say('button-cancel')}
        </button>
        <button type="button" class="primary" onClick={() => send(question.stakes)}>
          {say(
            question.newer.length > 0
              ? 'button-board-replace-newer'
              : question.replaces.length > 0
                ? 'button-board-replace'
                : 'button-board-save',
          )}
        </button>
      </div>
    </Dialog>
  );
  return { save: () => send(), isSaving, dialog };
}

function download({ name, text }: BoardFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.txt` }).click();
}
