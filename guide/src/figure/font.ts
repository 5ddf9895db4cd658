export const LABEL_FONT = '600 13px "Inter Variable", sans-serif';
export const LABEL_HEIGHT = 18;

let context: CanvasRenderingContext2D | null = null;

export function textWidth(text: string): number {
  context ??= document.createElement("canvas").getContext("2d");
  if (!context) return text.length * 8;
  context.font = LABEL_FONT;
  return context.measureText(text).width;
}
