// Applies the chosen theme before the first paint, so that a dark page never flashes white.
try {
  const { dataset } = document.documentElement;
  // An embedded puzzle reads nothing of the player's.
  const stored = self === top && localStorage.getItem(`${dataset.base}nonet.settings`);
  const theme = JSON.parse(stored || "{}").values?.theme?.value;
  if (theme) dataset.theme = theme;
} catch {
  // Storage is blocked: the system's theme applies.
}
