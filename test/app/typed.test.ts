import { expect, test } from 'vitest';
import { parseMoment } from '../../src/app/events/calendar.js';
import { parseZone, suggestZones } from '../../src/app/events/zones.js';
import { DAY, HOUR, MINUTE, parseDuration, SECOND } from '../../src/app/time.js';
import { meansDaily, meansNow, parseAmount, parseClock, parseNumberOrNaN } from '../../src/app/typed.js';
import * as vocabularies from '../../src/app/vocabulary.js';
import { listEntries } from '../../src/boards/translate.js';

const duration = (text) => parseDuration(text, SECOND, 100 * DAY);
const NOW = Date.parse('2026-12-01T12:00Z');
const moment = (text) => parseMoment(text, 'Europe/Berlin', NOW, NOW);

test.each([
  [
    'Spanish',
    '2 días',
    '1 hora y 30 minutos',
    'dentro de 2 horas',
    '25 de diciembre de 2026 a las 18:00',
    'ninguno',
    'diario',
    'ahora',
  ],
  ['Portuguese', '2 dias', '1h30', 'daqui a 2 horas', '25/12/2026 às 18h', 'não', 'diário', 'agora'],
  ['German', '2 Tage', '1 Std. 30 Min.', 'in 2 Stunden', 'am 25. Dezember 2026 um 18 Uhr', 'aus', 'täglich', 'jetzt'],
  [
    'French',
    '2 jours',
    '1 heure 30',
    'dans 2 heures',
    '25 décembre 2026 à 18h00',
    'désactivé',
    'quotidien',
    'maintenant',
  ],
  ['Indonesian', '2 hari', '1 jam 30 menit', '2 jam lagi', '25-12-2026 pukul 18.00', 'tidak ada', 'harian', 'sekarang'],
  ['Hindi', '२ दिन', '1 घंटा 30 मिनट', '2 घंटे बाद', '२५ दिसंबर २०२६ को १८ बजे', 'नहीं', 'रोज़', 'अभी'],
])('%s', (_, ...typed) => {
  const bare = (text) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  for (const spell of [String, (text) => text.normalize('NFD').toUpperCase(), bare]) {
    const [days, mixed, ahead, date, none, daily, now] = typed.map(spell);
    expect([duration(days), duration(mixed), moment(ahead), moment(date)]).toEqual([
      2 * DAY,
      90 * MINUTE,
      NOW + 2 * HOUR,
      Date.parse('2026-12-25T17:00Z'),
    ]);
    expect([parseClock(none), parseAmount(none, 9), meansDaily(daily), meansNow(now)]).toEqual([
      0,
      undefined,
      true,
      true,
    ]);
  }
});

test.each([
  ['1,5h', 90 * MINUTE],
  ['1,25 Std', 75 * MINUTE],
  ['2j 3h', 51 * HOUR],
  ['1 semana, 2 días', 9 * DAY],
  ['2h', 2 * HOUR],
  ['30m 1h', 90 * MINUTE],
])('%s is a length', (text, length) => expect(duration(text)).toBe(length));

test.each([
  '2j',
  '1j 30m',
  '3h 2j',
  '1 jam 30d',
  '1h 2 jam',
  '1,30 h',
  '1.500 minutos',
  '1h5',
  '1h75',
  '1,5h30',
  '2 días 3',
  '1 hora y media',
  'jam 6',
  '1 mes',
  '',
])('%j is refused as a length', (text) => expect(duration(text)).toMatchObject({ refused: 'bad-duration', text }));

test.each([
  ['25.12.2026 18:00', '2026-12-25T17:00Z'],
  ['25.12.2026', '2026-12-24T23:00Z'],
  ['3.4.2027 um 9 Uhr 30', '2027-04-03T07:30Z'],
  ['04/04/2027 06:30', '2027-04-04T04:30Z'],
  ['12/25/2026 10:30', '2026-12-25T09:30Z'],
  ['2026-12-25 18h30', '2026-12-25T17:30Z'],
  ['1er janvier 2027', '2026-12-31T23:00Z'],
  ['dans 1h30', '2026-12-01T13:30Z'],
  ['18h', '2026-12-02T06:00Z'],
])('%s is %s', (text, time) => expect(moment(text)).toBe(Date.parse(time)));

test.each(['31.02.2027', '25 Nichts 2026', '25.12.2026 25:00'])('%j is refused as a moment', (text) =>
  expect(moment(text)).toMatchObject({ refused: 'bad-time', text }),
);

test.each([
  '03/04/2027',
  '03-04-2027',
  '18h00',
  '18 heures 30',
  '25/12/2026 6:30',
  '25/12/2026 a las 10',
  '25/12/2026 10:30 बजे',
])('%j could be two moments', (text) => expect(moment(text)).toMatchObject({ refused: 'unclear-time', text }));

test.each(['1000', '1.000', '1,000', '1 000', '1\u00a0000', '१०००'])('%s is a thousand', (text) =>
  expect(parseNumberOrNaN(text)).toBe(1000),
);

test.each(['1,5', '1.5', '10,00,0', '1 2', '-1', ''])('%j is no count', (text) =>
  expect(parseNumberOrNaN(text)).toBeNaN(),
);

test.each(Object.entries(vocabularies))('no word of %s has two meanings', (_, vocabulary) => {
  const meanings = new Map(listEntries(vocabulary));
  expect(listEntries(vocabulary).filter(([word, english]) => meanings.get(word) !== english)).toEqual([]);
});

test.each([
  ['2027-07-10 8pm', '2027-07-10T18:00Z'],
  ['October 10, 2027 23:00', '2027-10-10T21:00Z'],
  ['tomorrow 8pm', '2026-12-02T19:00Z'],
  ['morgen 20 Uhr', '2026-12-02T19:00Z'],
  ['vendredi à 20h30', '2026-12-04T19:30Z'],
  ['sexta-feira 20h', '2026-12-04T19:00Z'],
  ['5.1. 20:00', '2027-01-05T19:00Z'],
  ['8pm UK time', '2026-12-01T20:00Z'],
  ['friday 9am', '2026-12-04T08:00Z'],
  ['20:00 UTC', '2026-12-01T20:00Z'],
  ['11:00', '2026-12-02T10:00Z'],
  ['<t:1815242400:F>', '2027-07-10T18:00Z'],
  ['July 10 8pm EST', '2027-07-11T00:00Z'],
  ['10 July 20:00 UTC+2', '2027-07-10T18:00Z'],
  ['2027-07-10 20:00+05:30', '2027-07-10T14:30Z'],
  ['25/12/2026 10:30 pm', '2026-12-25T21:30Z'],
])('%s is %s', (text, iso) => expect(moment(text)).toBe(Date.parse(iso)));

test.each([
  ['7/10 8pm', ['2027-07-10 20:00', '2027-10-07 20:00']],
  ['friday night 1am', ['2026-12-04 01:00', '2026-12-05 01:00']],
  ['tomorrow at 8', ['2026-12-02 08:00', '2026-12-02 20:00']],
  ['next friday 8pm', ['2026-12-04 20:00', '2026-12-11 20:00']],
  ['friday at midnight', ['2026-12-04 00:00', '2026-12-05 00:00']],
])('%s is asked about with each reading, as that can be typed', (text, readings) => {
  expect(moment(text)).toMatchObject({ refused: 'unclear-time', readings });
  expect(readings.map(moment)).toEqual([expect.any(Number), expect.any(Number)]);
});

test.each(['1.500 min', '1.30h', 'in 1.30 hours'])('%s is neither a length nor a moment', (text) => {
  expect([duration(text).refused, moment(text).refused]).toEqual(['bad-duration', 'bad-time']);
});

test.each(['tomorrow evening', 'October', 'next week', 'July 10 8pm or so'])('%s is too vague', (text) =>
  expect(moment(text).refused).toBe('bad-time'),
);

test.each([
  ['EST', 'America/New_York'],
  ['pst', 'America/Los_Angeles'],
  ['CET', 'Europe/Berlin'],
  ['GMT', 'UTC'],
  ['UTC+2', 'UTC+2'],
  ['GMT-0330', 'UTC-3:30'],
  ['Deutschland', 'Europe/Berlin'],
  ['India', 'Asia/Kolkata'],
  ['São Paulo', 'America/Sao_Paulo'],
])('the zone %s is %s, and is the only one suggested', (text, zone) => {
  expect([parseZone(text), suggestZones(text)]).toEqual([zone, [zone]]);
});

test.each(['IST', 'Indonesia'])('%s is asked about', (text) => expect(parseZone(text).zones.length).toBe(3));

test("a weekday that contradicts its date is refused, and a date that has just passed is not taken for next year's", () => {
  expect([moment('Sunday Jan 9 8pm').refused, moment('Nov 30 10am').readings]).toEqual([
    'bad-time',
    ['2027-11-30 10:00'],
  ]);
});
