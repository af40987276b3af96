/** A ref that takes the focus if the element which had it has just left the page. */
export function catchFocus(element: HTMLElement | null): void {
  const isLost = document.activeElement === document.body;
  if (isLost && navigator.userActivation?.hasBeenActive) element?.focus({ preventScroll: true });
}
