/** Links carry their puzzle in the fragment, which no server ever sees. */

export const linkParameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const linkTo = (puzzle: string, page = location.pathname): string =>
  new URL(`${page}#puzzle=${puzzle}`, location.href).href;
