export const BOLT = 'M14.5 1 13 9.5h7L9.5 23l1.5-8.5H4z';

export const PLAY = 'M7 3.5 21 12 7 20.5z';

export const HOUSE = 'M12 2.5 23 12h-3v9h-5.5v-6h-5v6H4v-9H1z';
