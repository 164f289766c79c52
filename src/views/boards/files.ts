import type { PackedBoard, Template } from '../../app/model.js';
import type { TemplateWords } from '../../boards/files/template.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { boardTitle } from '../titles.js';

// Workbooks and zips, coming and going.

export const fileNameOf = (board: string, ending: string): string =>
  `${
    board
      .normalize('NFC')
      .replace(/(?:[^\p{L}\p{M}\p{N}]|\ufe0f)+/gu, '-')
      .replace(/^-|-$/g, '') || 'board'
  }.${ending}`;

export const packedMessage = ({ name, format, data }: PackedBoard): Message => ({
  text: say(format === 'zip' ? 'board-exported-with-pictures' : 'board-exported', { board: boardTitle(name) }),
  files: [{ name: fileNameOf(name, format), data }],
  private: true,
});

export function templateWords(): TemplateWords {
  const example = (name: keyof TemplateWords['examples']) => ({
    task: say(`template-${name}-task`),
    text: say(`template-${name}-text`),
  });
  return {
    headings: {
      square: say('template-heading-square'),
      task: say('template-heading-task'),
      description: say('template-heading-description'),
      picture: say('template-heading-picture'),
      count: say('template-heading-count'),
      to: say('template-heading-to'),
      stop: say('template-heading-stop'),
    },
    examples: {
      first: example('first'),
      counted: example('counted'),
      pictured: example('pictured'),
      stop: example('stop'),
      last: example('last'),
    },
    blankTask: say('template-blank-task'),
    yes: say('template-yes'),
  };
}

export const templateMessage = ({ workbook, csv }: Template): Message => ({
  text: lines(
    say('template-here'),
    `- ${say('template-about-rows')}`,
    `- ${say('template-about-jumps', { to: say('template-heading-to'), stop: say('template-heading-stop') })}`,
    `- ${say('template-about-pictures', { picture: say('template-heading-picture') })}`,
  ),
  files: [
    { name: 'template.xlsx', data: workbook },
    { name: 'template.csv', data: csv },
  ],
  private: true,
});
