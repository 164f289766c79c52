import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { DAY, MINUTE } from '../../src/app/time.js';
import { catalogues } from '../../src/views/catalogues.js';
import { say, withLanguage } from '../../src/views/language.js';
import { startRig } from '../support/discord.js';
import { controlsOf, press } from '../support/events.js';
import { labelsOf, textOf } from '../support/playing.js';

const LANGUAGES = ['en', 'es', 'de', 'fr'];
const words = (language, id) => withLanguage(language, () => say(id));

/** The languages in which one of a message's buttons or lines is that message of the catalogue. */
const spoken = (message, id) =>
  LANGUAGES.filter((language) => {
    const said = words(language, id);
    return labelsOf(message).includes(said) || textOf(message).includes(said);
  });

const lastPublic = ({ messages }) => messages.findLast(({ onlyFor }) => !onlyFor);

/** A Spanish server, in which Ana's Discord is German. */
async function startSpanish() {
  const rig = await startRig();
  rig.server.locale = 'es-419';
  rig.ana.user.locale = 'de';
  return rig;
}

test("public answers are in the server's language, and private ones and refusals in the member's", async () => {
  const { ana, ben, begin } = await startSpanish();
  const board = await begin([ana, ben]);
  expect(spoken(board, 'button-turn-roll')).toEqual(['es']);
  expect(spoken((await ana.command('snl-mod settings')).message, 'not-moderator')).toEqual(['de']);
  expect(spoken((await ben.command('snl-mod settings')).message, 'not-moderator')).toEqual(['en']);
  const rolled = (await press(ana, { ...board }, 'roll')).message;
  expect(spoken(rolled, 'button-turn-roll')).toEqual(['es']);
});

test("a private answer to a command that mostly answers in public is the member's too", async () => {
  const { ana, ben, begin } = await startSpanish();
  await begin([ana, ben]);
  const asText = async (locale) => {
    ben.user.locale = locale;
    return (await ben.command('snl board', { text: true })).message;
  };
  const [german, spanish] = [await asText('de'), await asText('es-ES')];
  expect(german.onlyFor).toBe(ben.user.id);
  expect(textOf(german)).toMatch(/Feld/);
  expect(textOf(spanish)).toMatch(/casilla/i);
});

test("the setting overrides Discord's language until it is reset, and open games follow it", async () => {
  const rig = await startSpanish();
  const { ana, ben, mo, channel } = rig;
  await rig.begin([ana, ben], { clock: '1m' });
  for (const [language, expected] of [
    ['fr', 'fr'],
    ['en', 'en'],
    ['auto', 'es'],
  ]) {
    const { message } = await mo.command('snl-mod settings', { language });
    expect(spoken(message, 'settings-heading')).toEqual(['en']);
    expect(spoken((await ana.command('snl board')).message, 'button-turn-roll')).toEqual([expected]);
    await rig.pass(MINUTE);
    expect(spoken(lastPublic(channel), 'button-turn-roll')).toEqual([expected]);
  }
});

test("an announcement is in its game's language, after a restart and whatever the server has become", async () => {
  const rig = await startSpanish();
  await rig.begin([rig.ana, rig.ben], { clock: '1m' });
  rig.server.locale = 'fr';
  await rig.restart();
  await rig.pass(MINUTE);
  expect((await rig.game()).state.rolls).toBeGreaterThan(0);
  expect(spoken(lastPublic(rig.channel), 'button-turn-roll')).toEqual(['es']);
});

test("the daily's post is in the server's language", async () => {
  const rig = await startSpanish();
  await rig.mo.command('snl-mod settings', { daily: rig.channel.id });
  await rig.pass(DAY);
  expect(controlsOf(lastPublic(rig.channel))).toHaveProperty('daily');
  expect(labelsOf(lastPublic(rig.channel))[0]).toMatch(/^Jugar/);
});

test("in a DM everything is in the member's language", async () => {
  const { sim, ana } = await startRig({ userInstall: true });
  ana.user.locale = 'de';
  const alone = sim.visit(ana.user, sim.addChannel());
  await alone.command('snl new');
  expect(spoken((await alone.command('snl start')).message, 'button-turn-roll')).toEqual(['de']);
});

test('small print is in the language of its message', async () => {
  const { ana, ben, channel, begin } = await startSpanish();
  channel.permissions &= ~(1n << 15n);
  expect(spoken(await begin([ana, ben], { style: 'picture' }), 'picture-not-allowed')).toEqual(['es']);
});

test('a new server is welcomed in its language', async () => {
  const { sim, bot } = await startRig();
  const server = sim.addServer({ id: '5', hasBot: false, locale: 'fr', systemChannelId: '6' });
  const channel = sim.addChannel({ id: '6', server });
  const welcomed = new Promise((resolve) => sim.world.once('message', resolve));
  server.hasBot = true;
  sim.gateway.announce(server);
  expect(spoken(await welcomed, 'welcome-heading')).toEqual(['fr']);
  await bot.catchUp();
  expect(channel.messages).toHaveLength(1);
});

test('descriptions and choices are translated for every locale with a catalogue, and names are not', async () => {
  catalogues.clear();
  const { sim } = await startRig();
  expect(sim.commands.map(({ name }) => name).sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
  const { translations, options } = sim.commands.find(({ name }) => name === 'snl new');
  expect(Object.keys(translations).sort()).toEqual(['de', 'es-419', 'es-ES', 'fr', 'hi', 'id', 'pt-BR']);
  expect(translations.fr).toBe(words('fr', 'command-new'));
  const [again] = options.find(({ name }) => name === 'six').choices.filter(({ value }) => value === 'again');
  const inGerman = withLanguage('de', () => `${say('choice-again')}: ${say('rule-six-again', { face: 6 })}`);
  expect(again.name_localizations.de).toBe(inGerman);
  const theme = options.find(({ name }) => name === 'theme');
  expect(theme.name_localizations).toBeUndefined();
  expect(theme.choices[1]).toMatchObject({ value: 'dark', name: 'dark', name_localizations: { de: 'dunkel' } });
});
