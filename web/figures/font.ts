import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';

/** The page's typeface. It is here and not in a style sheet, which cannot be read on `file://`, since exports embed it. */
export const FONT_FACE = `@font-face{font-family:"Inter Variable";font-weight:100 900;src:url(${inter}) format("woff2")}`;
