# Copies the kernel's bounds into the build folder with faults planted in them, each behind a switch
# (see faulty.h). test_bounds.c must find every one.
#
# A new rule or condition gets a fault here, and then three lines in witnesses.txt: for an even
# height, an odd one, and one of 13 or more. `solver_witnesses NAME 7 8` makes one.

set(kernel ${PROJECT_SOURCE_DIR}/lib/connect4/solver/kernel)
set(planted ${CMAKE_CURRENT_BINARY_DIR}/planted)
set(fault_names "")

macro(begin_planting name)
  set(header ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${kernel}/${header})
  file(READ ${kernel}/${header} text)
endmacro()

# Has the expression `wrong` take the place of `right`. Of two that overlap, the longer comes first.
function(plant name right wrong)
  string(FIND "${text}" "${right}" at)
  if(at EQUAL -1)
    message(SEND_ERROR "${header} no longer has the place for the fault ${name}: ${right}")
  endif()
  list(LENGTH fault_names number)
  string(REPLACE "${right}" "(planted == ${number} ? (${wrong}) : (${right}))" text "${text}")
  set(text "${text}" PARENT_SCOPE)
  set(fault_names ${fault_names} "\"${name}\"" PARENT_SCOPE)
endfunction()

function(write_if_changed name content)
  file(WRITE ${planted}/${name}.new "${content}")
  configure_file(${planted}/${name}.new ${planted}/${name} COPYONLY)
endfunction()

begin_planting(follow.h)
# Minimax reaches only late positions. Here they get the steps that an opening of 6x13 would.
string(REPLACE "plies = plies_to_deadline(p, threshold);" "plies = 78;" text "${text}")
if(NOT text MATCHES "plies = 78;")
  message(SEND_ERROR "follow.h no longer counts its plies where they can be raised")
endif()
plant(claim_is_playable "p->empty & (p->empty << 1) & rows" "p->empty & rows")
plant(win_is_not_claimed "p->waiter_threats & claimed" "p->waiter_threats")
plant(any_threat_ends_its_column "above(g, wins)" "above(g, p->waiter_threats)")
plant(score_rounds_up "count(never) / 2" "(count(never) + 1) / 2")
plant(score_counts_a_column_twice "count(wins & ~never)" "count(wins)")
plant(finish_shares_a_column "~columns_of(g, wins)" "g->all")
plant(finish_is_too_high "2 * missing - 2" "2 * missing - 4")
plant(finish_is_not_needed "!any(lines_within(g, p->waiter | finish))" "false")
plant(winning_pair_is_spare "open & ~(wins >> 1)" "open")
plant(line_up_to_a_threat_is_ignored "feet | (feet >> 1) | (feet >> 2)" "feet | (feet >> 1) | (feet >> 2) | (feet >> 3)")
plant(odd_count_is_followed "((count(chosen) ^ p->left) & 1) == 0" "true")
plant(column_is_chosen_twice "lowest(upward(g, p->waiter_threats & ~g->upper))"
      "p->waiter_threats & ~g->upper")
plant(chosen_column_keeps_its_rows "g->upper ^ columns_of(g, chosen)" "g->upper")
write_if_changed(${header} "${text}")

begin_planting(cover.h)
plant(rules_share_cells "rules.spare &= ~set" "0")
plant(claim_stays_above_a_rule "rules.claimed &= ~(set << 1)" "0")
plant(lost_claim_still_spoils "spoil_by_rule(c, lines, rules, &m, one_line(g, any(hard) ? hard : open))"
      "spoil_by_rule(c, open, rules, &m, one_line(g, any(hard) ? hard : open))")
plant(lost_claim_still_finishes "rules->claimed & c->finish" "c->finish")
plant(giving_up_succeeds "!any(open)" "!any(open) || c->steps <= 190")
plant(upright_line_is_ignored "(upright & tops) && try_vertical(c, lines, rules, first(upright & tops))"
      "extend_cover(c, without(lines, vertical(upright)), rules)")

plant(baseinverse_gets_both "extend_cover(c, without(lines, touching_twice(constant(c->g), pair)), &next)"
      "extend_cover(c, without(lines, pair & (pair >> 1) ? touching_twice(c->g, pair) : touching(c->g, pair)), &next)")
plant(baseinverse_is_not_playable "c->playable & rules->spare" "rules->spare")
plant(baseinverse_is_not_spare "c->playable & rules->spare" "c->playable")

plant(vertical_gets_its_top "touching_twice(constant(c->g), pair)"
      "either(touching_twice(c->g, pair), touching(c->g, pair & (pair << 1)))")
plant(vertical_top_is_not_spare "rules->spare & (rules->spare << 1)"
      "upward(g, c->playable) & (rules->spare << 1)")
plant(vertical_bottom_is_not_spare "rules->spare & (rules->spare << 1)"
      "rules->spare & ~c->playable")

plant(inverse_is_on_any_row "~c->rows" "g->all")
plant(inverse_leaves_its_feet "pair | (pair >> 1)" "pair")
plant(claim_stays_beneath_an_inverse "~columns | upward(g, pair)" "g->all")
plant(inverses_share_a_column "next.single &= ~columns" "0")
plant(highinverse_gets_one_side "both(touching(g, a | (b << 1)), touching(g, b | (a << 1)))"
      "touching(g, a | (b << 1))")
plant(highinverse_is_not_crossed "both(touching(g, a | (b << 1)), touching(g, b | (a << 1)))"
      "both(touching(g, a | (a << 1)), touching(g, b | (b << 1)))")

plant(claimodd_is_free "rules->paid & column" "true")
plant(claimodd_is_not_spare "tops & beneath" "beneath & ~c->rows & upward(g, c->playable << 1)")
plant(claimodd_reaches_the_top "tops & beneath" "tops & column")
plant(claim_stays_beneath_a_claimodd "~beneath & ~(cell << 1)" "~(cell << 1)")
plant(claim_stays_above_a_claimodd "~beneath & ~(cell << 1)" "~beneath")
plant(tempo_is_in_the_same_column "tempos &= ~column" "tempos |= c->threats & tops & column")
plant(tempo_is_not_spare "c->threats & invertible" "c->threats & ~c->rows & rules->single")
plant(tempo_stays_spare "paying.spare &= ~(threat | (threat >> 1))" "0")
plant(claim_stays_beneath_a_tempo "~other | upward(g, threat)" "g->all")
plant(tempo_pays_twice "c->threats & invertible" "c->threats & (invertible | (~rules->single & ~c->rows & ~rules->paid))")
plant(tempo_column_stays_single "column | other" "column")
plant(claimodd_column_stays_single "column | other" "other")

plant(coming_line_needs_no_rule "coming_lines(g, c, rules->claimed | rules->verticals)"
      "coming_lines(g, c, rules->claimed | rules->verticals | c->playable)")
plant(coming_line_skips_a_cell "line & ~c->waiter" "all_but_first(line & ~c->waiter)")
plant(aftereven_spoils_beneath "above(g, cell)" "columns_of(g, cell) & upward(g, c->playable)")
plant(before_spoils_all_above "cell & rules->claimed" "cell")
plant(before_spoils_its_bottom "cell << 1" "cell | (cell << 1)")
write_if_changed(${header} "${text}")

begin_planting(defence.h)
plant(plan_overspends "cost > d->allowance" "cost > d->allowance + 1")
plant(waiter_never_runs_out "(p->left - size) % 2 == 0" "true")
plant(odd_run_is_ignored "mover_runs_out && !odd_columns" "mover_runs_out")
plant(odd_run_is_too_long "size - odd_run" "size - odd_run - 2")
plant(pair_gets_both "touching_twice(g, pair)" "touching(g, pair)")
plant(pairs_share_cells "paired | pair" "paired")
plant(claim_lies_on_a_pair "(spare << 1)" "p->empty << 1")
plant(unclaimed_threat_ends_its_column "claimed & p->waiter_threats" "p->waiter_threats")
plant(cell_under_a_claim_is_taken "~lowest(reserved)" "g->all")
plant(four_moves_are_hurried "moves <= 3" "moves <= 4")
write_if_changed(${header} "${text}")

string(REPLACE ";" ", " fault_names "${fault_names}")
write_if_changed(names.h "${fault_names}\n")
