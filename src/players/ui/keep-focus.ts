/** For an act that takes away the control that began it: reading goes on from the screen's heading. */
export function keepFocus(): void {
  document.querySelector('h1')?.focus();
}
