/** For a picture whose grid was not found, or was the wrong one: the person shows where it is. */

import { html, nothing } from "lit";
import type { Point } from "../../engine/photo.service.js";
import { type Key, phrase } from "../../messages/index.js";
import { button } from "../../ui/buttons.js";
import { actions, type Host, type Panel, reading } from "../panel.js";
import { photoButtons } from "./buttons.js";
import { Frame } from "./frame.js";
import styles from "./photo.css?inline";
import { type Photo, type Reading, readPhoto } from "./read.js";

const FIRST_CORNERS: Point[] = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];

/** `back` leads to the review, if there is one. */
export function corners(host: Host, photo: Photo, take: (reading: Reading) => void, back?: () => void): Panel {
  const { say } = host.language;
  const frame = new Frame(host, photo.overview, photo.reading?.corners ?? FIRST_CORNERS);
  let trouble: Key | undefined = photo.reading ? undefined : "corners.noGrid";
  let attempt: AbortController | undefined;
  host.signal.addEventListener("abort", () => attempt?.abort());

  async function read(): Promise<void> {
    if (attempt) return;
    attempt = new AbortController();
    host.update();
    try {
      const next = await readPhoto(photo.image, attempt.signal, frame.corners);
      if (next.reading) take(next.reading);
      else trouble = "corners.failed";
    } catch (error) {
      host.fail(error);
    } finally {
      // This ends the worker.
      attempt.abort();
      attempt = undefined;
      host.update();
    }
  }

  const choosePhoto: Host["choosePhoto"] = (from) => {
    const { picture } = host.opener;
    if (picture && back) picture.isRejected = true;
    host.choosePhoto(from);
  };

  return {
    styles,
    stopsClock: true,
    hidesGrid: true,
    title: () => phrase(attempt ? "status.reading" : "corners.title"),
    status: () => (trouble && !attempt ? { text: phrase(trouble), tone: "bad" } : undefined),
    cover: () => frame.render(),
    render: () =>
      html`${reading(html`<p>${say("corners.how")}</p><p>${say("corners.advice")}</p>`)}
        ${attempt ? html`<progress aria-label=${say("action.progress")}></progress>` : nothing}
        ${actions(
          back ? button(say("action.back"), back) : nothing,
          photoButtons({ ...host, choosePhoto }, "corners.another"),
          button(say("corners.read"), read, "primary"),
        )}`,
  };
}
