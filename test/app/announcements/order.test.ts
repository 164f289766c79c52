import { expect, test } from 'vitest';
import { chooseNext as chooseBatches } from '../../../src/discord/delivery/priority.js';

const chooseNext = (...lists) => chooseBatches(...lists).flat();

let ids = 0;
const due = (guildId, channelId, kind = 'board', attempts = 0) => ({
  id: String(ids++),
  guildId,
  channelId,
  kind,
  attempts,
});
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const channelsOf = (chosen) => [...new Set(chosen.map(({ channelId }) => channelId))];

test("a channel's backlog takes one place, and none while it is being served", () => {
  const backlog = [...many(200, () => due('loud', 'slow')), due('quiet', 'calm')];
  expect(chooseNext(backlog, []).map(({ channelId }) => channelId)).toEqual(['slow', 'slow', 'slow', 'calm']);
  expect(channelsOf(chooseNext(backlog, [backlog[0]]))).toEqual(['calm']);
});

test("a server's 2,000 timeouts leave room for another's one", () => {
  const backlog = [...many(2000, (index) => due('loud', `room ${index}`)), due('quiet', 'calm')];
  expect(channelsOf(chooseNext(backlog, []))).toEqual(['room 0', 'calm', 'room 1', 'room 2', 'room 3', 'room 4']);
});

test('a win goes out even when many servers have filled every place', () => {
  const serving = many(20, (index) => due(`server ${index}`, `room ${index}`));
  const waiting = [due('early', 'other'), due('quiet', 'calm', 'result')];
  expect(channelsOf(chooseNext(waiting, serving))).toEqual(['calm']);
});

test('in one channel, a win keeps its place behind its move and goes before reminders', () => {
  const line = ['reminder', 'reminder', 'board', 'result'].map((kind) => due('loud', 'track', kind));
  expect(chooseNext(line, []).map(({ kind }) => kind)).toEqual(['board', 'result', 'reminder']);
});

test('reminders wait for all else', () => {
  const backlog = [due('a', 'track', 'reminder'), ...many(20, (index) => due(`server ${index}`, `room ${index}`))];
  expect(channelsOf(chooseNext(backlog, []))).not.toContain('track');
});

test('DMs do not share one allowance', () => {
  expect(
    chooseNext(
      many(10, (index) => due(null, `dm ${index}`)),
      [],
    ),
  ).toHaveLength(10);
});

test('old boards are tidied after all news, in their channel and elsewhere', () => {
  const line = ['former-board', 'former-board', 'result'].map((kind) => due('loud', 'table', kind));
  expect(chooseNext(line, []).map(({ kind }) => kind)).toEqual(['result', 'former-board', 'former-board']);
  const untidy = many(20, (index) => due(`server ${index}`, `room ${index}`, 'former-board', 1));
  expect(channelsOf(chooseNext([...untidy, due('clan', 'review', 'proof')], []))[0]).toBe('review');
});

test('what may have arrived already is tried again before what is new', () => {
  const fresh = many(20, (index) => due(`server ${index}`, `room ${index}`));
  expect(channelsOf(chooseNext([...fresh, due('clan', 'review', 'proof', 1)], []))[0]).toBe('review');
});

test('new proof does not wait for the edits of older proof in its channel, nor they for it', () => {
  const line = [
    ...many(50, () => due('clan', 'review', 'proof-edit')),
    ...many(50, () => due('clan', 'review', 'proof')),
  ];
  const kindsOf = (chosen) => [...new Set(chosen.map(({ kind }) => kind))];
  expect(kindsOf(chooseNext(line, []))).toEqual(['proof', 'proof-edit']);
  expect(kindsOf(chooseNext(line, [line[0]]))).toEqual(['proof']);
  expect(kindsOf(chooseNext(line, [line.at(-1)]))).toEqual(['proof-edit']);
});
