import { expect, test } from 'vitest';
import { renderRefusal } from '../../../src/views/refusals.js';
import { renderSettings } from '../../../src/views/server/settings.js';

const unplayable = { board: 'Gorge', rules: 'party', faults: [{ cause: 'trapped-by-rules', trapped: [3], blame: [] }] };

test.each([
  [{}, /board: Classic\n.*rules: classic[\s\S]*in: every channel\n.*one: everyone/],
  [{ rules: 'party', clock: 7_200_000 }, /rules: party[\s\S]*clock: 2 hours/],
  [{ channels: ['1', '2'], starterRoles: ['3'] }, /in: <#1>, <#2>\n.*one: <@&3> and moderators/],
  [{ channels: [], channelsDeleted: true }, /in: ⚠️ no channel.*deleted.*`add-channel`.*`reset:channels`/],
  [{ dailyChannel: '4' }, /daily is posted in: <#4>.*`reset:daily`/],
  [{ starterRolesDeleted: true }, /one: ⚠️ only moderators.*deleted.*`add-starter`.*`reset:starters`/],
])('the settings %j', (settings, words) => expect(renderSettings({ settings }, false).text).toMatch(words));

test('a new moderator role comes with the step that Discord needs', () =>
  expect(renderSettings({ settings: { moderatorRole: '7' } }, true).text).toMatch(/<@&7>[\s\S]*Integrations/));

test('unplayable defaults come with their fault and the fix', () =>
  expect(renderSettings({ settings: {}, unplayable }, false).text).toMatch(
    /`\/snl new` is refused.*Gorge.*party.*\n- The finish cannot be reached.*\nChange `board` or `rules`/,
  ));

test.each([
  [
    { refused: 'wrong-channel', channels: ['1'] },
    /not allowed in this channel\. Go to <#1>.*\n.*add-channel.*reset:channels/,
  ],
  [{ refused: 'wrong-channel', channels: [] }, /has been deleted\.\n.*add-channel.*reset:channels/],
  [{ refused: 'not-a-starter', roles: ['1'] }, /only <@&1>.*\n.*add-starter.*reset:starters/],
  [{ refused: 'not-a-starter', roles: [] }, /only moderators.*deleted\.\n.*add-starter.*reset:starters/],
  [{ refused: 'unplayable-defaults', ...unplayable }, /Gorge.*party rules, so nothing was changed.*\n- The finish/],
  [{ refused: 'not-manager' }, /Only a member with Manage Server/],
  [{ refused: 'everyone-moderates' }, /every member a moderator/],
])('the refusal %j', (refusal, words) => expect(renderRefusal(refusal).text).toMatch(words));
