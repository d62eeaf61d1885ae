"""The rules, one file per part of the rulebook. R and S numbers are the house rules on the rules page."""
