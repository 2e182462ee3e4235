/** Everything for pictures that loads on demand. It ties the panels together, as each leads to the others. */

import type { MakePanel } from "../panel.js";
import type { Pixels } from "../source.js";
import { corners } from "./corners.js";
import { withMends } from "./mends.js";
import { type Photo, type Reading, readPhoto } from "./read.js";
import { review } from "./review.js";

/** A picture gets a panel: the review of what was read, or else the way to show where the grid is. */
export async function scan(image: Pixels, signal: AbortSignal, openPanel: (make: MakePanel) => void) {
  const photo = await readPhoto(image, signal);
  const { reading } = photo;
  return { work: reading?.work, review: () => openPanel(reading ? reviewing(photo, reading) : placing(photo)) };
}

/** The doubts outlast the picture, which is never stored. */
export const reviewWithoutPicture: MakePanel = (host) => review(host, { again: reviewWithoutPicture });

function reviewing(photo: Photo, reading: Reading): MakePanel {
  const again: MakePanel = (host) => {
    host.opener.picture = { workId: host.store.model.work.id, review: () => host.open(again) };
    return review(host, { again, pixels: reading.straightened, corners: placing({ ...photo, reading }) });
  };
  return again;
}

const placing =
  (photo: Photo): MakePanel =>
  (host) => {
    const { store, opener } = host;
    const earlier = photo.reading;
    const take = (reading: Reading) => {
      // A better reading takes the place of the first, which nobody wants to keep.
      if (earlier) store.dispatch({ type: "reread", ...withMends(reading.work, earlier.work, store.model.work) });
      else opener.show(reading.work, "player");
      host.open(reviewing(photo, reading));
    };
    return corners(host, photo, take, earlier && (() => host.open(reviewing(photo, earlier))));
  };
