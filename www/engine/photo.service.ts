/** What the element asks of the photo module. No picture outlasts a call. */

import { imageDimensionsFromData } from "image-dimensions";
import { SudokuError } from "../api/error.js";
import { checkSize, instantiate, withPicture } from "../api/photo.js";
import type { Scan } from "../generated/types.js";

/** A JPEG's size comes after its thumbnails and colour profile. */
const HEAD_BYTES = 2 ** 20;

/** Safari on a phone has no larger canvas. The reader works on far fewer anyway. */
const MOST_CANVAS_PIXELS = 16_000_000;

/** These are sharp enough for a grid's place on a dense screen. */
const OVERVIEW_PIXELS = 1_000_000;
const STRAIGHTENED_SIDE = 900;

/** Across and down, as shares of the picture's width and height. */
export type Point = readonly [x: number, y: number];

export interface Found {
  readonly scan: Scan;
  readonly corners: readonly Point[];
  readonly straightened: ImageData;
}

export interface Looked {
  /** The whole picture, small. */
  readonly overview: ImageData;
  readonly found: Found | undefined;
}

/** Reads the grid that it finds, or that between `corners`. It gives nothing if the browser cannot decode the image. */
async function look(image: Blob | ImageBitmap, corners?: readonly Point[]): Promise<Looked | undefined> {
  // A small file can unpack to gigabytes, so its header is heard first.
  const stated = image instanceof Blob ? await statedSize(image).catch(() => undefined) : image;
  if (stated) checkSize(stated.width, stated.height);
  // This heeds the EXIF rotation.
  const bitmap = await createImageBitmap(image).catch(() => undefined);
  if (!bitmap) return undefined;
  try {
    checkSize(bitmap.width, bitmap.height);
    return { overview: pixelsOf(bitmap, OVERVIEW_PIXELS), found: find(pixelsOf(bitmap, MOST_CANVAS_PIXELS), corners) };
  } finally {
    bitmap.close();
  }
}

const statedSize = async (file: Blob) =>
  imageDimensionsFromData(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));

function pixelsOf(bitmap: ImageBitmap, mostPixels: number): ImageData {
  const scale = Math.min(1, Math.sqrt(mostPixels / (bitmap.width * bitmap.height)));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function find(pixels: ImageData, corners: readonly Point[] | undefined): Found | undefined {
  const { width, height } = pixels;
  const between = corners && Float32Array.from(corners.flatMap(([x, y]) => [x * width, y * height]));
  try {
    return withPicture(pixels, (picture) => {
      const scan = between ? picture.scanBetween(between) : picture.scan();
      const flat = new Uint8ClampedArray(picture.straightened(STRAIGHTENED_SIDE));
      return {
        scan,
        corners: scan.corners.map(([x, y]): Point => [x / width, y / height]),
        straightened: new ImageData(flat, STRAIGHTENED_SIDE),
      };
    });
  } catch (error) {
    if (error instanceof SudokuError && error.code === "no-grid") return undefined;
    throw error;
  }
}

export const service = { functions: { look }, instantiate };
