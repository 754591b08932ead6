/** How numbers are written everywhere on the page: a true minus sign, and words for what is not finite. */

const withMinus = (text: string): string => text.replace(/^-(?=[0.]*$)/, '').replaceAll('-', '−');

function notFinite(value: number): string | undefined {
  if (Number.isFinite(value)) return undefined;
  if (Number.isNaN(value)) return 'NaN';
  return value > 0 ? '∞' : '−∞';
}

const scientific = (value: number, digits: number): string =>
  withMinus(value.toExponential(digits - 1).replace(/\.?0*e\+?/, 'e'));

/** To `digits` significant digits. A whole number stays whole, and a very large or small one gets an exponent. */
export function formatNumber(value: number, digits = 3): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value) || (Number.isInteger(value) && size < 1e6)) return formatFixed(value, 0);
  if (size >= 1e6 || size < 1e-3) return scientific(value, digits);
  return formatFixed(value, Math.max(0, digits - 1 - Math.floor(Math.log10(Number(size.toPrecision(digits))))));
}

/** With a fixed number of decimals, for numbers that stand in a column. */
export function formatFixed(value: number, decimals = 2): string {
  return notFinite(value) ?? (Math.abs(value) >= 1e6 ? scientific(value, 2) : withMinus(value.toFixed(decimals)));
}

/** A share of 1. It reads 0% or 100% only when it is exactly that. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share > 0.999 && share < 1) return '>99.9%';
  const nearAnEnd = Math.abs(share) < 0.0995 || (share > 0.99 && share < 1);
  return notFinite(share) ?? `${formatFixed(share * 100, nearAnEnd && share !== 0 ? 1 : 0)}%`;
}

const COUNT = new Intl.NumberFormat('en');

export const formatCount = (count: number): string => COUNT.format(count);

export const formatShape = (shape: readonly number[]): string => shape.join(' × ');

/** Lets a tensor's long name wrap at its dots. */
export const formatName = (name: string): string => name.replaceAll('.', '.\u200b');
