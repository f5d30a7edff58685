## What the lessons say at each step
