export const BIG_VIEW = {
  back: 'Back to the game',
  secondWindow: 'Open in a second window',
  atRisk: 'at risk',
}
