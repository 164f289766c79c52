import { expect, test } from 'vitest';
import { listLanguages } from '../../src/views/catalogues.js';
import { startRig } from '../support/discord.js';
import { startTour, TOURS } from '../support/tour.js';

// The rig fails a test if the simulator finds a request over one of Discord's limits.

const translated = listLanguages().filter((language) => language !== 'en');

test.each(translated.flatMap((language) => TOURS.map((tour) => [tour, language])))(
  'Discord takes all of %s in %s, and no value is left unfilled',
  async (tour, language) => {
    const rig = await startRig();
    await startTour(rig, language)[tour]();
    const sent = JSON.stringify(rig.exchanges.map(({ body }) => body));
    expect(sent.match(/\{ ?\$?[a-z-]+ ?\}|undefined|NaN/g)).toBeNull();
  },
);
