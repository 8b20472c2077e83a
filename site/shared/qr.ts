import { api } from "./api";
import { svg } from "./dom";
import { t } from "./words";

/** The dark modules of a QR code, as an SVG path in a square. */
export interface QR {
  size: number;
  path: string;
}

/** The server draws it, and keeps nothing. */
export function qrOf(link: string): Promise<QR> {
  return api<QR>("POST", "/qr", { link });
}

export function qrPicture({ size, path }: QR): SVGElement {
  const attributes = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": t("data.qrCode") }, svg("path", { d: path }));
}
