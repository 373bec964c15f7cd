;; The costly parts of training. Addresses and widths are in bytes, and entries are as in add-rows.wat.
(module
  (import "js" "memory" (memory 1))

  ;; Adds a vector to rows of a table, each time multiplied by the entry's factor.
  (func (export "addToRows") (param $vector i32) (param $table i32) (param $width i32) (param $entry i32) (param $end i32)
    (local $row i32) (local $at i32) (local $last i32) (local $factor v128)
    (local.set $last (i32.add (local.get $vector) (local.get $width)))
    (loop $entries
      (local.set $row
        (i32.add (local.get $table) (i32.mul (i32.trunc_sat_f32_u (f32.load (local.get $entry))) (local.get $width))))
      (local.set $factor (v128.load32_splat offset=4 (local.get $entry)))
      (local.set $at (local.get $vector))
      (loop $columns
        (v128.store (local.get $row)
          (f32x4.add (v128.load (local.get $row)) (f32x4.mul (local.get $factor) (v128.load (local.get $at)))))
        (v128.store offset=16 (local.get $row)
          (f32x4.add (v128.load offset=16 (local.get $row)) (f32x4.mul (local.get $factor) (v128.load offset=16 (local.get $at)))))
        (local.set $row (i32.add (local.get $row) (i32.const 32)))
        (br_if $columns (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $last))))
      (br_if $entries (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 8))) (local.get $end)))))

  ;; Writes each entry's row's dot product with a vector to that row's place in `products`.
  (func (export "dotRows")
    (param $vector i32) (param $table i32) (param $width i32) (param $entry i32) (param $end i32) (param $products i32)
    (local $number i32) (local $row i32) (local $at i32) (local $last i32) (local $sum v128)
    (local.set $last (i32.add (local.get $vector) (local.get $width)))
    (loop $entries
      (local.set $number (i32.trunc_sat_f32_u (f32.load (local.get $entry))))
      (local.set $row (i32.add (local.get $table) (i32.mul (local.get $number) (local.get $width))))
      (local.set $at (local.get $vector))
      (local.set $sum (v128.const i32x4 0 0 0 0))
      (loop $columns
        (local.set $sum (f32x4.add (local.get $sum) (f32x4.mul (v128.load (local.get $row)) (v128.load (local.get $at)))))
        (local.set $row (i32.add (local.get $row) (i32.const 16)))
        (br_if $columns (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $last))))
      (f32.store (i32.add (local.get $products) (i32.shl (local.get $number) (i32.const 2)))
        (f32.add
          (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
          (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))
      (br_if $entries (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 8))) (local.get $end)))))

  ;; One step of RMSProp with weight decay, which also clears the gradients and moves a running mean of the weights.
  ;; The weights are `size` bytes from address 0. The other three arrays are of the same size.
  (func (export "descend")
    (param $size i32) (param $gradients i32) (param $squares i32) (param $means i32)
    (param $rate f32) (param $keep f32) (param $floor f32) (param $memory f32) (param $pull f32)
    (local $at i32) (local $gradient v128) (local $square v128) (local $weight v128) (local $mean v128)
    (loop $weights
      (local.set $gradient (v128.load (i32.add (local.get $gradients) (local.get $at))))
      (v128.store (i32.add (local.get $gradients) (local.get $at)) (v128.const i32x4 0 0 0 0))
      (local.set $square (v128.load (i32.add (local.get $squares) (local.get $at))))
      (local.set $square
        (f32x4.add (local.get $square)
          (f32x4.mul (f32x4.splat (local.get $memory))
            (f32x4.sub (f32x4.mul (local.get $gradient) (local.get $gradient)) (local.get $square)))))
      (v128.store (i32.add (local.get $squares) (local.get $at)) (local.get $square))
      (local.set $weight
        (f32x4.sub (f32x4.mul (v128.load (local.get $at)) (f32x4.splat (local.get $keep)))
          (f32x4.div (f32x4.mul (local.get $gradient) (f32x4.splat (local.get $rate)))
            (f32x4.add (f32x4.sqrt (local.get $square)) (f32x4.splat (local.get $floor))))))
      (v128.store (local.get $at) (local.get $weight))
      (local.set $mean (v128.load (i32.add (local.get $means) (local.get $at))))
      (v128.store (i32.add (local.get $means) (local.get $at))
        (f32x4.add (local.get $mean) (f32x4.mul (f32x4.splat (local.get $pull)) (f32x4.sub (local.get $weight) (local.get $mean)))))
      (br_if $weights (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $size))))))
