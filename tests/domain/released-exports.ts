/** What each entry point exported in release 1.0.0. Names may be added for a later release, and never removed. */
export const RELEASED = [
  {
    file: 'src/domain/index.ts',
    values: `
      ADJUSTMENT DICE DICE_KINDS EMPTY_TRAY ENDINGS ENTRY_SCHEMA FACES HOT_DICE_MODES KEYS LIMITS
      MAX_NAME_LENGTH MAX_NOTE_LENGTH MAX_PLAYERS MAX_TURN_POINTS MIN_PLAYERS MULTIPLES PATTERNS
      PATTERN_SIZE POINT_STEP PRESETS PRESET_IDS RULES_SCHEMA RULES_SHAPE SETUP_SCHEMA STARTING_SCORE
      STRENGTHS TURN_POINTS addDice addPattern afterKey append apply applyAll asSeparateRolls badFields
      bankRefusal beganEnd bestKeep chase checkRules checkValue cleanName copyRules countOf deadDice
      diceAfter dropDeadDice effectsOf entrantRefusal facesOf farkleChance fieldsOf forfeit frontRunners
      frozenRules gotOnBoard hasHotDice hasStarted isFarkle isTurn isWaiting joinRefusal largerBank
      lastEntered leaders leastBank legalKeeps multiplesOf newGame newLog newsOf nextPenalty openOffer
      parseNumber patternDice planBank planFarkle planRoll planTotal playEntry playerOf playerUp
      positionsOf presetOf rankOf readTray refuse rematchOf removeLast repeat replay rollForStart roundsOf
      rulesKey scoreKeep seated sorted standings startingWith summaryOf tableRefusal toggleDie totalAfter
      trayBefore traySize typedTotal undoable withMultiples without`,
    types: `
      Action Appended Applied BadField BadValue Change Chase Combination Correction Deed DiceKind Effect
      Ending Entrant Entry EntryId Face FullSetup Game HotDice Keep Kept Key Limit Line Log Multiples News
      Offer Pattern Penalty Plan Play Player PlayerId PresetId Reading Refusal Refused Round RuleError
      RuleField Rules Scoring Setup Standing StartRoll Strength Summary TableChange Tapped Tray
      TrayReading Turn TurnId TurnLine TurnResult`,
  },
  {
    file: 'src/domain/strategy/index.ts',
    values: `
      MOST_ROUNDS SOLVER_VERSION actionsFor advise adviseByDice chooseMove forecast reviewSteps
      solutionKey solve solveDuel solveTurn winChances`,
    types: `
      Advice BestTurn Decision DiceAdvice Duel Forecast Move Option ReviewedStep RuleWarning Solution Step`,
  },
  {
    file: 'src/domain/stats/index.ts',
    values: `
      TALLY_SCHEMA bankedIn careersOf farkleCounts farkleRate highlightsOf judgeTurn meanTurn newCareer
      practiceFrom raceOf reviewOf talliesOf turnsPlayed`,
    types: `
      Career FarkleCount Highlight JudgedTurn Meetings Mistake Practice RacePoint Review Tally Verdict`,
  },
  {
    file: 'src/domain/dice/index.ts',
    values: `
      auditRolls facesFor fingerprintOf rollsIn`,
    types: '',
  },
  {
    file: 'src/domain/tutorial/index.ts',
    values: `
      TUTORIAL_RULES TUTORIAL_STEPS isSameMove tutorialStep`,
    types: `
      Lesson TutorialStep`,
  },
]
