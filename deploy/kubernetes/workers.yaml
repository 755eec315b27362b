apiVersion: apps/v1
kind: Deployment
metadata:
  name: logictree-worker
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: logictree-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/name: logictree-worker }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
    spec:
      terminationGracePeriodSeconds: 40 # a worker lets calls finish for 25 s
      automountServiceAccountToken: false
      enableServiceLinks: false # a Service's variables could pass for settings
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: worker
          image: logictree
          args: [worker, --listen, ":9464", --base-url, $(MODEL_URL)]
          envFrom:
            - configMapRef: { name: logictree }
            - secretRef: { name: logictree }
          env:
            # Named, so that a pod without it does not start and make a key of its own.
            - name: LOGICTREE_KEY
              valueFrom:
                secretKeyRef: { name: logictree, key: LOGICTREE_KEY }
          ports:
            - { name: metrics, containerPort: 9464 }
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 4Gi } # PDF readers and pandoc run as child processes
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { medium: Memory } # so that no part of a paper reaches a node's disk
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: logictree-worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: logictree-worker }
