import type { RecordFault } from '../../records/faults.js';
import { faultInWords } from '../boards/faults.js';
import { type Sentences, sentenceFor } from '../sentences.js';

// Why a record is refused, as plain text. It may quote the record, so a message must escape it.

export const RECORD_FAULT_SENTENCES: Sentences<RecordFault> = {
  'not-json': ({ line }) => `Line ${line} is not JSON. Give the file as /snl verify or snl export wrote it.`,
  'not-an-object': ({ parserMessage }) => `This is not a game record (top level: ${parserMessage}).`,
  'unknown-format': ({ expected }) =>
    `This is not a game record (format: expected "${expected}"; a later format needs a later snl).`,
  'bad-field': ({ path, parserMessage }) => `This is not a game record (${path.join('.')}: ${parserMessage}).`,
  'later-rules': ({ version, known }) =>
    `This game was played under version ${version} of the rules, and this snl knows them up to version ${known}. Upgrade snl to check it.`,
  'uncheckable-die': () => 'The weights of a checkable die are whole numbers that add up to between 1 and 2^32.',
  'faulty-board': ({ fault }) => `The record's board is faulty. ${faultInWords(fault)}`,

  'seal-missing': () => 'The proof is missing: every game played in Discord has one.',
  'secret-altered': () => 'The secret was altered: it does not match the published hash.',
  'secret-removed': () => 'The secret was removed: a finished game reveals it.',

  'roll-against-secret': ({ number, claimed, due }) =>
    `Roll ${number} was altered: the record says ${claimed}, but the secret gives ${due}.`,
  'roll-against-log': ({ number, claimed, due }) =>
    `Roll ${number} was altered: the record says ${claimed}, but the log gives ${due}.`,
  'die-against-secret': ({ number, which, claimed, due }) =>
    `The ${which} die of roll ${number} was altered: the record says ${claimed}, but the secret gives ${due}.`,
  'pick-of-neither': ({ number, claimed, dice }) =>
    `Roll ${number} was altered: the record picks ${claimed}, but the dice show ${dice.join(' and ')}.`,
  'move-not-allowed': ({ number }) => `Move ${number} was altered: the rules do not allow it at that point.`,
  'move-against-rules': ({ number }) => `Move ${number} was altered: the log differs from what the rules give.`,
  'event-not-allowed': ({ number, type }) =>
    `Event ${number} (${type}) was altered: the rules do not allow it at that point.`,
  'event-against-rules': ({ number, type }) =>
    `Event ${number} (${type}) was altered: the log differs from what the rules give.`,
  'move-missing': ({ number }) => `Move ${number} is missing from the list of moves.`,
  'move-altered': ({ number, roll, claimed, due }) =>
    `Move ${number} was altered: the record takes ${JSON.stringify(claimed.player)} from ${claimed.from} to ${claimed.to}, but a ${roll} takes ${JSON.stringify(due.player)} from ${due.from} to ${due.to}.`,

  'move-added': ({ rolls }) => `Move ${rolls + 1} was added: the log has only ${rolls} rolls.`,
  'players-altered': ({ seats }) => `The players were altered: the log seats ${seats}.`,
  'winner-altered': ({ due }) => `The winner was altered: the log gives ${JSON.stringify(due)}.`,
  'end-removed': () => 'The end of the log was removed: only a finished game reveals its secret.',
};

export const recordFaultInWords = (fault: RecordFault): string => sentenceFor(RECORD_FAULT_SENTENCES, fault);
