const KEPT_MS = 60_000;

/** Hands the browser a file to download. */
export function downloadText(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export const downloadJson = (name, value) =>
  downloadText(name, JSON.stringify(value), "application/json");
