;; The network's one costly operation. `npm run train` compiles it into learned.json.
(module
  (import "js" "memory" (memory 1))

  ;; Adds rows of a table, each times a factor, to a vector. An entry is two floats: the row's number and the factor.
  ;; Addresses and the width are in bytes. The width is a multiple of 64, and there is at least one entry.
  (func (export "addRows") (param $sum i32) (param $table i32) (param $width i32) (param $first i32) (param $end i32)
    (local $last i32) (local $entry i32) (local $row i32) (local $factor v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $last (i32.add (local.get $sum) (local.get $width)))
    (loop $columns
      (local.set $a (v128.load (local.get $sum)))
      (local.set $b (v128.load offset=16 (local.get $sum)))
      (local.set $c (v128.load offset=32 (local.get $sum)))
      (local.set $d (v128.load offset=48 (local.get $sum)))
      (local.set $entry (local.get $first))
      (loop $entries
        (local.set $row
          (i32.add (local.get $table) (i32.mul (i32.trunc_sat_f32_u (f32.load (local.get $entry))) (local.get $width))))
        (local.set $factor (v128.load32_splat offset=4 (local.get $entry)))
        (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $factor) (v128.load (local.get $row)))))
        (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $factor) (v128.load offset=16 (local.get $row)))))
        (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $factor) (v128.load offset=32 (local.get $row)))))
        (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $factor) (v128.load offset=48 (local.get $row)))))
        (br_if $entries (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 8))) (local.get $end))))
      (v128.store (local.get $sum) (local.get $a))
      (v128.store offset=16 (local.get $sum) (local.get $b))
      (v128.store offset=32 (local.get $sum) (local.get $c))
      (v128.store offset=48 (local.get $sum) (local.get $d))
      (local.set $table (i32.add (local.get $table) (i32.const 64)))
      (br_if $columns (i32.lt_u (local.tee $sum (i32.add (local.get $sum) (i32.const 64))) (local.get $last))))))
