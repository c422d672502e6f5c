export const PACKS = '/zop/packs';
export const IMPORT: string = `${PACKS}/import`;
export const packPath = (id: string): string => `${PACKS}/${id}`;
