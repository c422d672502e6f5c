const twoDigits = (value: number) => String(value).padStart(2, '0');

/** "2026-12-25", in local time. */
export function dayStamp(at: number): string {
  const date = new Date(at);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** "2026-12-25 14:03", in local time. */
export function timeStamp(at: number): string {
  const date = new Date(at);
  return `${dayStamp(at)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

let readable: Intl.DateTimeFormat | undefined;

/** "25 Dec 2026, 14:03". */
export function dateAndTime(at: number): string {
  readable ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return readable.format(at);
}
