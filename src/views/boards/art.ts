import type { GridFitting } from '../../app/model.js';
import { type Art, CORNERS, isShown, LAYERS } from '../../engine/art.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Form, Select } from '../message.js';

// The words and controls for a board's art, in its preview.

export function describeArt({ grid }: Art): string {
  return grid ? say('art-on-grid', { rows: grid.rows, columns: grid.columns }) : say('art-on-spots');
}

export const makeGridButton = (draftId: string): Button => ({
  id: makeControlId('draft-grid', draftId),
  label: say('button-art-grid'),
});

export function makeArtMenu(draftId: string, art: Art): Select {
  const { grid } = art;
  const ofGrid = grid && [
    ...CORNERS.filter((corner) => corner !== grid.corner).map((value) => ({
      value,
      label: say(`art-corner-${value}`),
    })),
    { value: 'straight', label: say(grid.straight ? 'art-winding' : 'art-straight') },
  ];
  const ofLayers = LAYERS.map((value) => ({
    value,
    label: say(`art-${isShown(art, value) ? 'hide' : 'show'}-${value}`),
  }));
  return {
    id: makeControlId('draft-art', draftId),
    placeholder: say('art-change'),
    choices: [...(ofGrid ?? []), ...ofLayers, { value: 'remove', label: say('art-remove') }],
  };
}

export function renderGridForm({ draftId, grid, size }: GridFitting): Form {
  const margins = grid.margins.map((share) => Math.round(share * 10_000) / 100).join(' ');
  return {
    id: makeControlId('draft-grid-form', draftId),
    title: say('button-art-grid'),
    fields: [
      { id: 'rows', label: say('art-rows'), value: String(grid.rows), max: 3 },
      { id: 'columns', label: say('art-columns'), value: String(grid.columns), max: 3 },
      {
        id: 'margins',
        label: say('art-margins'),
        hint: say('art-margins-hint'),
        value: margins,
        max: 40,
        optional: true,
      },
      {
        id: 'squares',
        label: say('art-squares'),
        hint: say('art-squares-hint'),
        value: size?.toString(),
        max: 4,
        optional: true,
      },
    ],
  };
}
