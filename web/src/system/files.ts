// Files to and from the player.

const DOWNLOAD_MILLIS = 60_000;

/** On an iPhone's Home Screen, a download saves nothing or opens a preview with no way out, so the file is shared there. */
export function download(name: string, bytes: Uint8Array): void {
  const file = new File([bytes.slice()], name, { type: "application/json" });
  // Only Apple's browsers have this. A Mac has no touch screen, and its downloads work.
  const isOnHomeScreen = (navigator as { standalone?: boolean }).standalone === true && navigator.maxTouchPoints > 0;
  if (isOnHomeScreen && navigator.canShare?.({ files: [file] })) {
    navigator.share({ files: [file] }).catch((error: DOMException) => {
      // The first is that the player closed the sheet, and the second that it is open already.
      if (error.name !== "AbortError" && error.name !== "InvalidStateError") saveByLink(file);
    });
  } else {
    saveByLink(file);
  }
}

function saveByLink(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

/** `take` gets the first `limit` bytes of the file, or nothing if it can't be read. It isn't called if none is chosen. */
export function chooseFile(limit: number, take: (bytes: Uint8Array | undefined) => void): void {
  const input = document.getElementById("file") as HTMLInputElement;
  input.value = "";
  input.onchange = () =>
    input.files?.[0]
      ?.slice(0, limit)
      .arrayBuffer()
      .then(
        (buffer) => take(new Uint8Array(buffer)),
        () => take(undefined),
      );
  input.click();
}
