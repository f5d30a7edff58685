// Files to and from the player.

const DOWNLOAD_MILLIS = 60_000;

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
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
