// Apart from the schemas, so that the public page can use it and stay light.

export const CONSENT =
  'I have read this contract and agree to it. I agree to sign it electronically, and that this binds me as my handwritten signature would.';
export const CONSENT_NEEDED = 'Tick the box to agree';

export const MAX_NAME_LENGTH = 150;
export const MAX_REASON_LENGTH = 1000;

/** A drawn signature is an SVG path of whole numbers, such as `M10 20L30 25`, in a box of this size. */
export const PAD = { width: 600, height: 240 };
export const MAX_DRAWING_LENGTH = 60_000;

export function signedCopyPath(token: string): string {
  return `/pdf/signed/${token}`;
}
