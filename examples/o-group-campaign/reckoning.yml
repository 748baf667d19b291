# The Germans have just withdrawn by choice. Scoring comes next, then recovery rolls for any `casualties`.
from: germans-withdrew
stage: scoring
