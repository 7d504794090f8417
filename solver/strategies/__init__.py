"""Ways to choose a word. A spec such as `chain{frequency,position}` names one."""
