import { createRequire } from 'node:module';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { foldWord, LANGUAGES } from '../../boards/translate.js';
import type { Refusal } from '../refusal.js';

// Time zones as people name them: by IANA name, city, country, abbreviation or offset.

/**
 * Whoever writes "EST" in July means New York's clocks, so an abbreviation stands for a place and not a fixed offset.
 * Where it is common in several places, the moderator is asked.
 */
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  'utc gmt z': 'UTC',
  'et est edt eastern': 'America/New_York',
  'ct cdt central': 'America/Chicago',
  'mt mdt mountain': 'America/Denver',
  'pt pst pdt pacific': 'America/Los_Angeles',
  'cet cest mez mesz': 'Europe/Berlin',
  'eet eest': 'Europe/Athens',
  'wet west': 'Europe/Lisbon',
  'bst uk': 'Europe/London',
  'aest aedt': 'Australia/Sydney',
  'nzst nzdt': 'Pacific/Auckland',
  'brt brasilia': 'America/Sao_Paulo',
  wib: 'Asia/Jakarta',
  jst: 'Asia/Tokyo',
  kst: 'Asia/Seoul',
  sgt: 'Asia/Singapore',
  msk: 'Europe/Moscow',
  'us usa': 'America/New_York America/Chicago America/Denver America/Los_Angeles',
  cst: 'America/Chicago America/Mexico_City Asia/Shanghai',
  mst: 'America/Denver America/Phoenix',
  ist: 'Asia/Kolkata Europe/Dublin Asia/Jerusalem',
};

const normalize = (name: string) => foldWord(name.trim().replaceAll('_', ' '));

let zonesByName: Map<string, string[]> | undefined;

/** Every name with the zones that it can mean. An abbreviation or an IANA name wins over a city or country. */
function indexZones(): Map<string, string[]> {
  if (zonesByName) return zonesByName;
  const { rawTimeZones }: typeof import('@vvo/tzdb') = createRequire(import.meta.url)('@vvo/tzdb');
  const index = new Map<string, string[]>();
  const countries = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  for (const { name, countryName, countryCode, mainCities } of rawTimeZones) {
    const places = [countryName, ...countries.map((names) => names.of(countryCode) ?? countryName), ...mainCities];
    for (const place of new Set(places.map(normalize))) index.set(place, [...(index.get(place) ?? []), name]);
  }
  for (const zone of [...Intl.supportedValuesOf('timeZone'), ...rawTimeZones.map(({ name }) => name)]) {
    const city = normalize(zone.replace(/.*\//, ''));
    index.set(normalize(zone), [zone]);
    if (index.get(city)?.length !== 1) index.set(city, [zone]);
  }
  for (const [names, zones] of Object.entries(ABBREVIATIONS))
    for (const name of names.split(' ')) index.set(name, zones.split(' '));
  zonesByName = index;
  return index;
}

/** The zones that a whole name can mean. */
export function findZones(text: string): string[] {
  const [, offset] = text.trim().match(/^(?:utc|gmt)? ?([+−-] ?(?:0?\d|1[0-4])(?::?(?:00|30|45))?)$/i) ?? [];
  if (offset) {
    const specifier = offset
      .replace('−', '-')
      .replace(' ', '')
      .replace(/(?<=\d)(?=\d\d$)/, ':');
    return [FixedOffsetZone.parseSpecifier(`UTC${specifier}`).name];
  }
  return indexZones().get(normalize(text)) ?? (text.includes('/') && IANAZone.isValidZone(text) ? [text] : []);
}

export function parseZone(text: string): string | Refusal {
  const [zone, ...others] = findZones(text);
  if (!zone) return { refused: 'bad-zone', text };
  return others.length === 0 ? zone : { refused: 'unclear-zone', text, zones: [zone, ...others] };
}

/** For autocomplete: what the text means, or else the zones with a name that has a word beginning with it. */
export function suggestZones(typed: string): string[] {
  const meant = findZones(typed);
  if (meant.length > 0) return meant;
  const start = normalize(typed);
  if (start === '') return ['UTC', ...Intl.supportedValuesOf('timeZone')];
  const matches = [...indexZones()].filter(
    ([name]) => ` ${name}`.replaceAll('/', '/ ').includes(` ${start}`) || name.startsWith(start),
  );
  return [...new Set(matches.flatMap(([, zones]) => zones))];
}
