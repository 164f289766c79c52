import { describe, expect, test } from 'vitest';
import { parseCount, parseSquareNumber, parseYesOrNo } from '../../src/boards/cells.js';
import { decodeText } from '../../src/boards/decode.js';
import { parseMove } from '../../src/boards/moves.js';
import { readDesign } from '../../src/boards/read.js';
import { listEntries } from '../../src/boards/translate.js';
import * as vocabularies from '../../src/boards/vocabulary.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { getNumbers } from '../../src/engine/square.js';

const PAST_STOP = { cause: 'jumps-past-stops', squares: [2] };
const read = (text) => readDesign(text, { rules: PRESETS.quick, die: DICE.standard });
const squaresOf = (text) => {
  const { design, problems } = read(text);
  return problems ?? design.board.squares.map((square) => `${square.kind} ${getNumbers(square).join(' ')}`).sort();
};

/** As typed, in NFD, in capitals, and without accents. */
const spellings = (text) => [
  text,
  text.normalize('NFD'),
  text.toUpperCase(),
  text.normalize('NFD').replace(/[\u0300-\u036f]/g, ''),
];

const LANGUAGES = {
  Spanish: {
    list: 'Nombre: X\nTamaño: 60\nEscaleras: 4-14\nSerpientes: 17-7 y 54-34\nParada 41\nHielos: 20, 22\nResorte 3',
    jumps: [
      'Escalera de 4 a 14\nSerpiente de la casilla 17 baja a la 7',
      'Casilla 4: avanza 10 casillas\nCasilla 17: vuelve a la casilla 7',
      'De;A\n4;14\n17;7',
      '4 a 14\nCasilla\u00a017:\u00a0retrocede\u00a010\u00a0casillas',
      'Casilla,Escalera a,Serpiente a\n4,14,\n17,,7',
      'Cabeza de la serpiente,Cola de la serpiente,Inicio de la escalera,Fin de la escalera\n17,7,4,14',
      'Serpientes (de cabeza a cola):\n17-7\nEscaleras\n4-14',
      '{"tamaño": 60, "escaleras": [{"de": 4, "a": 14}], "serpientes": {"17": 7}}',
    ],
    headings: [
      'Casilla;Tarea;Descripción;Imagen;Cantidad;Va a;Parada',
      'Casilla;Reto;Detalles;Foto;Veces;Ir a;¿Parar?',
    ],
    flags: ['sí', 'no', 'VERDADERO', 'FALSO'],
    square: 'Casilla ',
    points: 'Puntos',
    back: ['retrocede 10 casillas', '¡Vuelve al 7!'],
  },
  Portuguese: {
    list: 'Nome: X\nTamanho: 60\nEscadas: 4-14\nCobras: 17-7 e 54-34\nParada 41\nGelos: 20, 22\nMola 3',
    jumps: [
      'Escada da casa 4 até a casa 14\nCobra de 17 para 7',
      'Casa 4: avance 10 casas\nCasa 17: volte para a casa 7',
      'De;Para\n4;14\n17;7',
    ],
    headings: ['Casa;Tarefa;Descrição;Imagem;Quantidade;Vai para;Parada'],
    flags: ['sim', 'não', 'VERDADEIRO', 'FALSO'],
    square: 'Casa nº ',
    points: 'Pontos',
    back: ['volte 10 casas', 'recue até a casa 7'],
  },
  German: {
    list: 'Name: X\nGröße: 60\nLeitern: 4-14\nSchlangen: 17-7 und 54-34\nStopp 41\nEisfelder: 20, 22\nFeder 3',
    jumps: [
      'Leiter von 4 nach 14\nSchlange von Feld 17 auf Feld 7\nGroesse: 60',
      'Feld 4: rücke 10 Felder vor\nFeld 17: zurück auf Feld 7',
      'Von Feld;Zu Feld\n4;14\n17;7',
      'Typ;Start;Ziel\nLeiter;4;14\nSchlange;17;7',
      'leitern:\n  - von: 4\n    nach: 14\nschlangen:\n  - von: 17\n    nach: 7',
    ],
    headings: ['Feld;Aufgabe;Beschreibung;Bild;Anzahl;Führt zu;Stopp', 'Feld;Titel;Text;Foto;Menge;Geht zu;Halt'],
    flags: ['ja', 'nein', 'WAHR', 'FALSCH'],
    square: 'Feld Nr. ',
    points: 'Punkte',
    back: ['Gehe 10 Felder zurück', 'zurück zu 7'],
  },
  French: {
    list: 'Nom : X\nTaille : 60 cases\nÉchelles : 4-14\nSerpents : 17-7 et 54-34\nArrêt 41\nGels : 20, 22\nRessort 3',
    jumps: [
      'Échelle de 4 à 14\nSerpent de la case 17 jusqu’à la case 7',
      'Case 4 : avancez de 10 cases\nCase 17 : retournez à la case 7',
      'Départ;Arrivée\n4;14\n17;7',
    ],
    headings: [
      'Case;Tâche;Description;Image;Quantité;Mène à;Arrêt',
      'Numéro de case;Défi;Description de la tâche;Image;Qté;Aller à;Arrêt ?',
    ],
    flags: ['oui', 'non', 'VRAI', 'FAUX'],
    square: 'Case n° ',
    points: 'Nombre de points',
    back: ['reculez de 10 cases', 'retour à la case 7'],
  },
  Indonesian: {
    list: 'Nama: X\nUkuran: 60\nTangga: 4-14\nUlar: 17-7 dan 54-34\nBerhenti 41\nBeku: 20, 22\nPegas 3',
    jumps: [
      'Tangga dari 4 naik ke 14\nUlar dari kotak 17 ke kotak 7',
      'Kotak 4: maju 10 langkah\nKotak 17: kembali ke kotak 7',
      'Dari,Ke\n4,14\n17,7',
    ],
    headings: ['Kotak;Tugas;Deskripsi;Gambar;Jumlah;Menuju;Berhenti', 'Petak;Tugas;Keterangan;Foto;Jumlah;Ke;Henti'],
    flags: ['ya', 'tidak', 'BENAR', 'SALAH'],
    square: 'Kotak ke-',
    points: 'Poin',
    back: ['mundur 10 kotak', 'turun ke 7'],
  },
  Hindi: {
    list: 'नाम: X\nआकार: ६०\nसीढ़ियाँ: ४-१४\nसांप: 17-7 और ५४-३४\nपड़ाव ४१\nबर्फ: 20, 22\nस्प्रिंग 3',
    jumps: [
      'सी\u095dी 4 से 14 तक\nसाँप १७ से ७ पर',
      'खाना 4: 10 खाने आगे बढ़ें\nखाना १७: खाना ७ पर जाएँ।',
      'से,तक\n४,१४\n१७,७',
      '१. ४-१४\n२. १७-७',
    ],
    headings: ['खाना;कार्य;विवरण;चित्र;गिनती;कहाँ जाएँ;पड़ाव', 'खाना संख्या;काम;विवरण;तस्वीर;संख्या;गंतव्य;रुकें'],
    flags: ['हाँ', 'नहीं', 'सत्य', 'असत्य'],
    square: 'खाना ',
    points: 'अंक',
    back: ['१० खाने पीछे जाएँ', '7 पर वापस जाएँ'],
  },
};

const PICTURE = 'https://example.test/a.png';
const TASKS = { 1: { title: 'Aa', text: 'Dd', picture: PICTURE, count: 1000 }, 3: { title: 'Bb' }, 4: { title: 'Cc' } };

describe.each(Object.entries(LANGUAGES))('%s', (_, { list, jumps, headings, flags, square, points, back }) => {
  const [yes, no] = flags;

  test.each(spellings(list))('%j is read without a remark', (text) => {
    expect(read(text)).toMatchObject({ design: { board: { name: 'X', size: 60 } }, remarks: [] });
    expect(squaresOf(text).join()).toBe('freeze 20 1,freeze 22 1,ladder 4 14,snake 17 7,snake 54 34,spring 3,stop 41');
  });

  test.each(jumps.flatMap(spellings))('%j', (text) => expect(squaresOf(text)).toEqual(['ladder 4 14', 'snake 17 7']));

  test.each(headings.flatMap(spellings))('the headings %s need no guess', (row) => {
    const text = `size;9\n${row}\n1;Aa;Dd;${PICTURE};1.000;;${no}\n2;;;;;6;\n3;Bb;;;;;${yes}\n4;Cc;;;;;`;
    expect(read(text)).toMatchObject({ design: { tasks: TASKS }, remarks: [PAST_STOP] });
    expect(squaresOf(text)).toEqual(['ladder 2 6', 'stop 3']);
  });

  test('a sheet with named squares and a column of points', () => {
    const rows = [`1;Aa;Dd;${PICTURE};1 000;;${no};1`, '2;;;;;4;;1', `3;Bb;;;;;${yes};2`, '4;Cc;;;;;;1', '5;;;;;;;1'];
    const text = [`${headings[0]};${points}`, ...rows.map((row) => square + row)].join('\n');
    expect(read(text).design.tasks).toMatchObject({ ...TASKS, 3: { ...TASKS[3], points: 2 } });
    expect(squaresOf(text)).toEqual(['ladder 2 4', 'stop 3']);
    expect(read(text).columns.at(-1).use).toBe('points');
  });

  test('a list of named squares', () => {
    const word = square.split(' ')[0];
    expect(read(`${word} 1: Aa aa\n${word} 2 - Bb bb\n${word} 4: Cc cc`).design.tasks).toEqual({
      1: { title: 'Aa aa' },
      2: { title: 'Bb bb' },
      4: { title: 'Cc cc' },
    });
  });

  test('yes and no', () => expect(flags.map(parseYesOrNo)).toEqual([true, false, true, false]));

  test.each(back.flatMap(spellings))('%s leads from 17 to 7', (text) => expect(parseMove(text, 17)).toBe(7));
});

test.each(Object.entries(vocabularies))('no word of %s has two meanings', (_, vocabulary) => {
  const meanings = new Map(listEntries(vocabulary));
  expect(listEntries(vocabulary).filter(([word, english]) => meanings.get(word) !== english)).toEqual([]);
});

test.each(['sube 10', 'avanza al 7', 'vor und zurück 3', 'Corre 10 pasos', 'retrocede a 3 casillas', '3 से आगे बढ़ें'])(
  '%s leads nowhere from 17',
  (text) => expect(parseMove(text, 17)).toBeUndefined(),
);

test('a ladder that goes up by a number does not go up to it', () => {
  expect(squaresOf('Escalera en 4 sube 10 casillas')).toMatchObject([{ cause: 'unreadable-word', word: 'sube' }]);
});

test('an exponent is no pair of squares', () => expect(squaresOf('4e1')).toMatchObject([{ cause: 'unreadable-word' }]));

test('a sheet as German Excel saves it', () => {
  const csv = 'Größe;20;;\r\nFeld;Aufgabe;Führt zu;Stopp\r\n1;Würfeln;;FALSCH\r\n2;;9;FALSCH\r\n3;Süßes;;WAHR\r\n';
  const text = decodeText(Buffer.from(csv, 'latin1'));
  expect(read(text)).toMatchObject({
    design: { board: { size: 20 }, tasks: { 3: { title: 'Süßes' } } },
    remarks: [PAST_STOP],
  });
  expect(squaresOf(text)).toEqual(['ladder 2 9', 'stop 3']);
});

test.each([
  '# Resortes\nsize 20\n4 14\n17 7',
  '# Schlangen\nsize 20\n4 14\n17 7',
  '# Start, Ziel\nsize 20\nladder 4 14\nsnake 17 7',
  'size 20\n4-14 # sube, de, para\n17-7',
  'title Ida, inicio, fin\nsize 20\n4 14\n17 7',
  'size 20\na ladder 4 a 14 a snake 17 7',
])('other languages in the comments and the name of %j change nothing', (text) => {
  expect(squaresOf(text)).toEqual(['ladder 4 14', 'snake 17 7']);
});

test('comments that look like a sheet give a bare board no tasks', () => {
  expect(read('// nota,número,tipo\nsize,100\n// uno,dos\n// tres,cuatro')).toEqual(read('size,100'));
});

test('a column A of scores holds no jumps', () => {
  expect(squaresOf('Casilla,Tarea,A,B\n1,Pescar,3,2\n2,Nadar,3,4\n3,Correr,2,4\n4,Saltar,3,3')).toEqual([]);
});

test('the cells say whether "Nombre" is a name or a count, and "संख्या" a number', () => {
  const usesOf = (text) => read(text).columns.map(({ use }) => use);
  expect(usesOf('Casilla;Nombre\n1;Pescar\n2;Nadar\n3;Correr')).toEqual(['square', 'title']);
  expect(usesOf('Case;Tâche;Nombre\n1;Pêcher;5\n2;Nager;3\n3;Courir;2')).toEqual(['square', 'title', 'count']);
  expect(usesOf('संख्या,कार्य\n१,तैरो\n२,दौड़ो\n३,गाओ')).toEqual(['square', 'title']);
});

test('a yes under "without a stop" makes none', () => {
  expect(squaresOf('Feld;Aufgabe;Ohne Stopp\n1;Angeln;ja\n2;Backen;nein\n3;Laufen;nein')).toEqual([]);
});

test('texts keep their own digits and words', () => {
  expect(read('आकार: २०\nकार्य ३: ५ सीढ़ियाँ').design.tasks).toEqual({ 3: { title: '५ सीढ़ियाँ' } });
  expect(read('Nome da Rosa\n4-14').design.board.name).toBe('Nome da Rosa');
});

test.each([
  ['1.000', 1000],
  ['1\u202f000 plumes', 1000],
  ['1,00,000', 100_000],
  ['५ मछलियाँ', 5],
  ['5,0', 5],
  ['1,5', undefined],
  ['1.000,000', undefined],
  ['5 mil', undefined],
  ['2 लाख', undefined],
])('the count %s is %s', (cell, count) => expect(parseCount(cell)).toBe(count));

test('1.000 is a size, and never square 1', () => {
  expect(read('Größe: 1.000').design.board.size).toBe(1000);
  expect(parseSquareNumber('1.000')).toBeUndefined();
});
