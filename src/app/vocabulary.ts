import type { Vocabulary } from '../boards/translate.js';

// Words that members type into options and forms in other languages, listed under their English.

/** Units of time. "j" is missing because it is a day in French and an hour in Indonesian. */
export const UNITS = {
  seconds: {
    es: 'segundo, segundos, seg',
    pt: 'segundo, segundos, seg',
    de: 'sekunde, sekunden, sek',
    fr: 'seconde, secondes',
    id: 'detik, dtk',
    hi: 'सेकंड, सेकेंड, सेकण्ड',
  },
  minutes: {
    es: 'minuto, minutos',
    pt: 'minuto, minutos',
    de: 'minuten',
    fr: 'mn',
    id: 'menit, mnt',
    hi: 'मिनट, मिनटों',
  },
  hours: {
    es: 'hora, horas, hs',
    pt: 'hora, horas, hs',
    de: 'stunde, stunden, std',
    fr: 'heure, heures',
    id: 'jam',
    hi: 'घंटा, घंटे, घंटों, घण्टा, घण्टे',
  },
  days: {
    es: 'día, días',
    pt: 'dia, dias',
    de: 'tag, tage, tagen, tg, t',
    fr: 'jour, jours',
    id: 'hari',
    hi: 'दिन, दिनों',
  },
  weeks: {
    es: 'semana, semanas',
    pt: 'semana, semanas',
    de: 'woche, wochen',
    fr: 'semaine, semaines',
    id: 'minggu, pekan',
    hi: 'हफ़्ता, हफ़्ते, सप्ताह',
  },
  and: { es: 'y', pt: 'e', de: 'und', fr: 'et', id: 'dan', hi: 'और' },
} satisfies Vocabulary;

/** Words around a duration that counts from now, as in "in 2 hours". */
export const AHEAD = {
  in: { es: 'en, dentro de', pt: 'em, daqui a, dentro de', fr: "dans, d'ici", id: 'dalam' },
  later: { de: 'später', id: 'lagi', hi: 'में, बाद, के बाद' },
} satisfies Vocabulary;

/** The words within a date and its time of day. The names of months come from `Intl`. */
export const DATES = {
  on: { es: 'el', pt: 'em, no dia', fr: 'le', id: 'pada, tanggal' },
  of: { es: 'de, del', pt: 'de' },
  at: { es: 'a las, a la', pt: 'às, à', de: 'um', fr: 'à', id: 'pukul, pkl, jam', hi: 'को' },
  h: { es: 'horas, hs, hrs', pt: 'horas, hs', de: 'uhr', fr: 'heure, heures' },
  today: { es: 'hoy', pt: 'hoje', de: 'heute', fr: "aujourd'hui", id: 'hari ini', hi: 'आज' },
  tomorrow: { es: 'mañana', pt: 'amanhã', de: 'morgen', fr: 'demain', id: 'besok', hi: 'कल' },
  // These leave open which half of the day is meant.
  "o'clock": { hi: 'बजे' },
} satisfies Vocabulary;

/** What a whole option or field may say. */
export const ANSWERS = {
  none: {
    es: 'ninguno, ninguna, nada, nunca, sin, desactivado, apagado',
    pt: 'nenhum, nenhuma, não, nunca, sem, desativado, desligado',
    de: 'kein, keine, keiner, keins, nein, nie, ohne, aus',
    fr: 'aucun, aucune, non, jamais, sans, désactivé',
    id: 'tidak, tidak ada, tanpa, mati, nonaktif',
    hi: 'नहीं, कोई नहीं, कभी नहीं, बंद',
  },
  daily: {
    es: 'diario, diaria, diariamente, a diario, cada día, día',
    pt: 'diário, diária, diariamente, todo dia, dia',
    de: 'täglich, jeden tag, tag',
    fr: 'quotidien, quotidienne, chaque jour, tous les jours, jour',
    id: 'harian, setiap hari, tiap hari, hari',
    hi: 'रोज़, रोज़ाना, दैनिक, प्रतिदिन, हर दिन',
  },
  now: {
    es: 'ahora, ahora mismo',
    pt: 'agora',
    de: 'jetzt, sofort',
    fr: 'maintenant, tout de suite',
    id: 'sekarang',
    hi: 'अभी, अब, तुरंत',
  },
} satisfies Vocabulary;

/** Colours in a team's name. A plural that only adds an s need not be listed. */
export const COLOURS = {
  red: {
    es: 'rojo, roja',
    pt: 'vermelho, vermelha',
    de: 'rot, rote, roten, roter',
    fr: 'rouge',
    id: 'merah',
    hi: 'लाल',
  },
  blue: {
    es: 'azul, azules',
    pt: 'azul, azuis',
    de: 'blau, blaue, blauen, blauer',
    fr: 'bleu, bleue',
    id: 'biru',
    hi: 'नीला, नीली, नीले',
  },
  green: {
    es: 'verde',
    pt: 'verde',
    de: 'grün, grüne, grünen, grüner',
    fr: 'vert, verte',
    id: 'hijau',
    hi: 'हरा, हरी, हरे',
  },
  yellow: {
    es: 'amarillo, amarilla, dorado, dorada, oro',
    pt: 'amarelo, amarela, dourado, dourada, ouro',
    de: 'gelb, gelbe, gelben, gelber, goldene, goldenen',
    fr: 'jaune, doré, dorée',
    id: 'kuning, emas',
    hi: 'पीला, पीली, पीले, सुनहरा, सुनहरी, सुनहरे',
  },
  purple: {
    es: 'morado, morada, púrpura, violeta',
    pt: 'roxo, roxa, violeta',
    de: 'lila, violett, violette, violetten',
    fr: 'violette, pourpre, mauve',
    id: 'ungu',
    hi: 'बैंगनी, जामुनी',
  },
  orange: {
    es: 'naranja, anaranjado, anaranjada',
    pt: 'laranja',
    de: 'orangen',
    id: 'oranye, jingga',
    hi: 'नारंगी, केसरिया',
  },
  pink: {
    es: 'rosa, rosado, rosada',
    pt: 'rosa',
    de: 'rosa, pinke, pinken',
    fr: 'rose',
    id: 'merah muda, merah jambu',
    hi: 'गुलाबी',
  },
  black: {
    es: 'negro, negra, gris, grises',
    pt: 'preto, preta, cinza',
    de: 'schwarz, schwarze, schwarzen, schwarzer, grau, graue, grauen',
    fr: 'noir, noire, gris, grise',
    id: 'hitam, abu-abu',
    hi: 'काला, काली, काले, स्लेटी',
  },
  teal: { es: 'turquesa, cian', pt: 'turquesa, ciano', de: 'türkis', id: 'toska, pirus', hi: 'फ़िरोज़ी' },
  olive: {
    es: 'oliva, verde oliva',
    pt: 'oliva, verde-oliva',
    de: 'oliv',
    fr: 'vert olive',
    id: 'zaitun, hijau zaitun',
    hi: 'जैतूनी',
  },
  brown: {
    es: 'marrón, marrones',
    pt: 'marrom, marrons',
    de: 'braun, braune, braunen, brauner',
    fr: 'marron, brun, brune',
    id: 'cokelat, coklat',
    hi: 'भूरा, भूरी, भूरे',
  },
  indigo: {
    es: 'índigo, añil, azul marino',
    pt: 'índigo, anil, azul-marinho',
    de: 'marineblau',
    fr: 'bleu marine',
    id: 'nila, biru tua',
  },
} satisfies Vocabulary;
