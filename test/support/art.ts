import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';

/** The colour of `artOf`, which nothing of the product's has. */
export const ART_COLOUR = [40, 0, 120];

/** A picture of one colour. */
export function artOf(width = 1000, height = 800, colour = ART_COLOUR) {
  const canvas = createCanvas(width, height);
  Object.assign(canvas.getContext('2d'), { fillStyle: `rgb(${colour})` }).fillRect(0, 0, width, height);
  return canvas.encodeSync('png');
}

/** Where a colour is in a picture: the share of its pixels, and the middle of them as shares of the picture's width. */
export async function locateColour(picture, colour, options) {
  const { data, info } = await sharp(picture, options).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  let [count, x, y] = [0, 0, 0];
  for (let pixel = 0; pixel < data.length / 3; pixel++) {
    if (!colour.every((part, channel) => Math.abs(data[3 * pixel + channel] - part) < 14)) continue;
    [count, x, y] = [count + 1, x + (pixel % info.width), y + Math.floor(pixel / info.width)];
  }
  return { share: count / (data.length / 3), x: x / count / info.width, y: y / count / info.width };
}

export const picturesIn = ({ sim }, { attachments }) => attachments.map(({ id }) => Buffer.from(sim.cdn.read(id).data));

/** Whether most of a message's first picture is art. */
export const showsArt = async (rig, message) =>
  (await locateColour(picturesIn(rig, message)[0], ART_COLOUR)).share > 0.5;
