// The statement by which Android lets the app open the site's links. See docs/building.md.

const PACKAGE = "app.kabale";
const FINGERPRINT = /^[0-9A-F]{2}(:[0-9A-F]{2}){31}$/;

/** `fingerprints` are those of the keys that sign the app, parted by commas or spaces. */
export function assetLinks(fingerprints: string): string {
  const all = fingerprints.toUpperCase().match(/[^\s,]+/g) ?? [];
  if (all.length === 0 || !all.every((fingerprint) => FINGERPRINT.test(fingerprint))) {
    throw new Error(
      "KABALE_FINGERPRINTS must be SHA-256 fingerprints, each 32 pairs of hexadecimal digits parted by colons.",
    );
  }
  const target = { namespace: "android_app", package_name: PACKAGE, sha256_cert_fingerprints: all };
  return JSON.stringify([{ relation: ["delegate_permission/common.handle_all_urls"], target }]);
}
