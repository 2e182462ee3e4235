/** The names that are on, for a `class` attribute. Unlike Lit's `classMap`, it may stand beside other values there. */
export const classes = (states: Record<string, boolean | undefined>): string =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
