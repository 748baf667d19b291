# The Germans have withdrawn by choice. Scoring and recovery are done, and they must say what they do next.
from: attack
stage: german-choice
last-event: germans-withdrew
objectives:
  Farm: {holder: british}
  Crossroads: {holder: british}
