export type Shared = "handed-over" | "copied" | "not-copied";

/** Firefox on Android shares a title and a link, and drops the text. Others may show both a title and a text. */
function message(text: string): ShareData {
  const [, words, url] = /^(.*)\n(https?:\S+)$/s.exec(text) ?? [];
  const dropsText = /Android.*Firefox\//.test(navigator.userAgent);
  return dropsText && url ? { title: words, url } : { text };
}

/** Shares a text by the system's share sheet, or else by the clipboard. */
export async function share(text: string): Promise<Shared> {
  try {
    await navigator.share(message(text));
    return "handed-over";
  } catch (error) {
    // The player closed the sheet.
    if (error instanceof DOMException && error.name === "AbortError") return "handed-over";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "not-copied";
  }
}
