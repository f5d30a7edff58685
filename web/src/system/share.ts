export type Shared = "handed-over" | "copied" | "not-copied";

/** By the system's share sheet, or else by the clipboard. */
export async function share(text: string): Promise<Shared> {
  try {
    await navigator.share({ text });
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
