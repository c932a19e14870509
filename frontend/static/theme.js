// Applies the chosen theme before the first paint, so that a dark page never flashes white.
try {
  const theme = JSON.parse(localStorage.getItem("nonet.settings") ?? "{}").values?.theme?.value;
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked: the system's theme applies.
}
