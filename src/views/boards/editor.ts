import type { EditorLink } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { formatTimestamp } from '../numbers.js';

// The way from Discord to the editor.

/** It opens a preview's draft, or a board by its name. An empty name begins a new one. */
export const makeEditorButton = (what: { draftId: string } | { board: string }): Button => ({
  id: 'draftId' in what ? makeControlId('draft-editor', what.draftId) : makeControlId('board-editor', what.board),
  label: say('button-board-editor'),
});

export const renderEditorLink = ({ url, until }: EditorLink): Message => ({
  text: `<${url}>\n${say('board-editor-link', { when: formatTimestamp(until) })}`,
  private: true,
});
