export const isWide = (letter: string): boolean => /[\u3000-\u9fff\uff00-\uff60]/.test(letter)

/** About how much room a text takes, in Latin letters. A Japanese one takes the room of two. */
export const widthOf = (text: string): number => text.length + [...text].filter(isWide).length

/** The width of a text's longest word, with the space after it as a margin for broad letters. */
export const widestWord = (text: string): number => Math.max(...text.split(/(?<= )/).map(widthOf))
